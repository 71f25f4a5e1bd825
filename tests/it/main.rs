//! All integration tests, in one binary because linking is slow.
//!
//! `rules` tests the library. `api` drives real server processes over HTTP, each test with a database of its own:
//! SQLite, or MySQL when `ARITHMUS_TEST_MYSQL_URL` names a server. `promises` holds the code to what was released.

mod api {
    mod accounts;
    mod assignments;
    mod classes;
    mod conventions;
    mod faults;
    mod games;
    mod leaderboards;
    mod lti_launch;
    mod lti_services;
    mod permissions;
    mod process;
    mod retries;
    mod rosters;
    mod tutor;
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
    mod dice;
    mod fuzz;
    mod generators;
    mod practice;
    mod puzzle;
    mod steps;
}

mod support;
