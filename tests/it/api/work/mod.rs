mod allowances;
mod attempts;
mod grades;
mod in_an_lms;
mod setting;
