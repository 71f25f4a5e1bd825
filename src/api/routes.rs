//! The list of operations, each with its rate budget. An operation is routed by the path and method
//! in its OpenAPI annotation, so the two can't differ.

use actix_web::http::Method;
use actix_web::{Route, web};
use utoipa::openapi::path::HttpMethod;

use super::http::resource::{Endpoint, resource};
use super::identity::{admin, auth, me};
use super::lms::management as lms;
use super::play::{dice, games, sessions};
use super::school::{assignments, classes, launches, parents, pupils, reports, worksheets};
use super::{district, events, races, system};
use crate::service::core::Budget;

macro_rules! operations {
    (@budget Free) => {
        None
    };
    (@budget $budget:ident) => {
        Some(Budget::$budget)
    };
    ($($module:ident { $($handler:ident: $budget:ident,)* })*) => {
        #[derive(utoipa::OpenApi)]
        #[openapi(paths($($($module::$handler,)*)*))]
        pub struct Operations;

        fn operations() -> Vec<Operation> {
            vec![$($(
                operation::<pastey::paste!($module::[<__path_ $handler>])>(
                    web::to($module::$handler),
                    operations!(@budget $budget),
                ),
            )*)*]
        }
    };
}

// A module's name is its operations' tag. Paths are tried in this order, so the busiest come first.
operations! {
    sessions {
        create_roll: Play,
        create_answer: Play,
        create_move: Play,
        start_session: Play,
        get_session: Play,
        list_sessions: Play,
        list_answers: Play,
        list_moves: Play,
        list_rolls: Play,
        get_question: Play,
        create_hint: Play,
        create_hint_step: Play,
        rub_out: Play,
        show_next_question: Play,
        quit_session: Play,
        get_report: Play,
        get_report_text: Play,
        get_report_csv: Play,
        get_battle_odds: Heavy,
    }
    races {
        list_race_updates: Play,
        stream_race_events: Play,
        join_race: Play,
        create_race: General,
        list_races: General,
        list_my_races: General,
        get_race: Play,
        update_race: General,
        delete_race: General,
        start_race: General,
        pause_race: General,
        resume_race: General,
        close_race_question: General,
        open_next_race_question: General,
        finish_race: General,
        remove_racer: General,
        restore_racer: General,
        get_race_results: General,
        get_race_results_csv: General,
        set_race_homework: General,
    }
    auth {
        create_guest: Address,
        register: Address,
        log_in: Refusals,
        refresh_tokens: Refusals,
        log_out: General,
        create_external_tokens: SignOn,
    }
    me {
        get_me: General,
        update_me: General,
        delete_me: General,
        change_password: General,
        get_stats: General,
        get_mastery: General,
        export_me: Heavy,
    }
    games {
        list_games: Free,
        get_game: Free,
        list_skills: Free,
        list_locales: Free,
        create_explanation: General,
        get_leaderboard: General,
    }
    dice {
        roll_dice: Play,
        get_dice_roll: Play,
        get_odds: Heavy,
    }
    classes {
        create_class: General,
        list_classes: General,
        get_class: General,
        update_class: General,
        roll_class_over: Heavy,
        delete_class: General,
        list_teachers: General,
        add_teacher: General,
        remove_teacher: General,
        create_join_code: General,
        delete_join_code: General,
        join_class: General,
        list_join_requests: General,
        approve_join_request: General,
        decline_join_request: General,
    }
    pupils {
        import_roster: Heavy,
        import_roster_file: Heavy,
        import_roster_list: Heavy,
        add_pupil: General,
        list_pupils: General,
        get_pupil: General,
        update_pupil: General,
        remove_pupil: General,
        list_removed_pupils: General,
        restore_pupil: General,
        forget_removed_pupil: General,
        transfer_pupil: Heavy,
        create_cards: Heavy,
        create_cards_page: Heavy,
        list_kept_pupils: General,
        hand_on_pupils: Heavy,
        export_user: Heavy,
        erase_user: General,
    }
    assignments {
        create_assignment: General,
        list_assignments: General,
        find_assignments: General,
        list_my_assignments: General,
        get_assignment: General,
        update_assignment: General,
        copy_assignment: General,
        delete_assignment: General,
        start_attempt: General,
        start_preview: General,
        list_attempts: General,
        list_assignment_questions: General,
        list_assigned_pupils: General,
        set_allowance: General,
        update_allowance: General,
        delete_allowance: General,
    }
    worksheets {
        create_question_set: General,
        list_question_sets: General,
        get_question_set: General,
        update_question_set: General,
        delete_question_set: General,
        print_sheet: General,
        print_assignment: General,
    }
    reports {
        get_gradebook: General,
        get_gradebook_csv: General,
        get_class_facts: General,
        list_class_mistakes: General,
        list_stuck_pupils: General,
        list_pupil_answers: General,
        get_pupil_progress: General,
        list_class_leaderboard: General,
    }
    admin {
        create_user: General,
        list_users: General,
        update_user: General,
        reset_password: General,
        create_api_key: General,
        list_api_keys: General,
        revoke_api_key: General,
        list_audit_entries: General,
    }
    launches {
        create_launch_link: SignOn,
        redeem_launch_link: Refusals,
    }
    parents {
        create_parent_token: General,
        list_parent_tokens: General,
        revoke_parent_token: General,
        get_child_progress: Heavy,
    }
    events {
        list_events: General,
        create_webhook: General,
        list_webhooks: General,
        get_webhook: General,
        update_webhook: General,
        delete_webhook: General,
        rotate_webhook_secret: General,
        test_webhook: Heavy,
        list_webhook_deliveries: General,
        replay_webhook: Heavy,
    }
    district {
        create_school: General,
        list_schools: General,
        get_school: General,
        update_school: General,
        delete_school: General,
        start_import: Heavy,
        list_imports: General,
        get_import: General,
        list_import_leavers: General,
        delete_import: General,
    }
    lms {
        exchange_launch_code: Refusals,
        create_lti_invitation: General,
        create_lti_platform: General,
        list_lti_platforms: General,
        add_lti_deployment: General,
        delete_lti_platform: General,
        sync_roster: Heavy,
        start_afresh: Heavy,
        add_grade_column: General,
        list_grade_deliveries: General,
        resend_grades: General,
    }
    system {
        get_index: Free,
        get_health: Free,
        get_readiness: Free,
    }
}

struct Operation {
    path: String,
    endpoint: Endpoint,
}

fn operation<P: utoipa::Path>(handler: Route, budget: Option<Budget>) -> Operation {
    let method = match P::methods()[0] {
        HttpMethod::Post => Method::POST,
        HttpMethod::Put => Method::PUT,
        HttpMethod::Patch => Method::PATCH,
        HttpMethod::Delete => Method::DELETE,
        _ => Method::GET,
    };
    Operation {
        path: P::path(),
        endpoint: Endpoint {
            method,
            budget,
            handler,
        },
    }
}

pub fn configure(config: &mut web::ServiceConfig) {
    let mut operations = operations();
    while let Some(first) = operations.first() {
        let path = first.path.clone();
        let same_path = operations.extract_if(.., |other| other.path == path);
        let endpoints = same_path.map(|operation| operation.endpoint);
        config.service(resource(&path, endpoints));
    }
}
