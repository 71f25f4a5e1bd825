mod common;
mod dice;
mod puzzle;
mod sequences;
