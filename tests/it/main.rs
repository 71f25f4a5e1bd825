//! All integration tests, in one binary because linking is slow.
//!
//! `rules` tests the library, `api` tests the server, and `promises` holds both to what was
//! released. A test that needs a server drives a real process over HTTP, with a database of its
//! own: SQLite, or MySQL when `ARITHMUS_TEST_MYSQL_URL` names a server.

mod api {
    mod accounts;
    mod classes;
    mod conventions;
    mod district;
    mod erasure;
    mod events;
    mod every_game;
    mod fairness;
    mod faults;
    mod games;
    mod homework;
    mod keepers;
    mod languages;
    mod leaderboards;
    mod lms;
    mod mastery;
    mod moves;
    mod nothing_doubled;
    mod permissions;
    mod process;
    mod races;
    mod reports;
    mod retries;
    mod rosters;
    mod stored_words;
    mod tutor;
    mod work;
    mod worksheets;
}

mod promises {
    mod command_line;
    mod data;
    mod library;
    mod openapi;
    mod saved_games;
}

mod rules {
    mod answers;
    mod catalogues;
    mod dice;
    mod fuzz;
    mod generators;
    mod library;
    mod practice;
    mod puzzle;
    mod skills;
    mod steps;
    mod tables_check;
}

mod support;
