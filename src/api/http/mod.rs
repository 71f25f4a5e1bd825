//! HTTP plumbing that every subject shares. It knows no route.

pub mod address;
pub mod admission;
mod arrivals;
pub mod body;
pub mod callers;
mod language;
pub mod metrics;
pub mod middleware;
pub mod page;
pub mod problem;
pub mod query;
pub mod reply;
pub mod resource;
pub mod school_choice;
pub mod upload;

use actix_web::{HttpResponse, web};

use crate::service::Service;
use crate::service::core::Error;

pub type Api = web::Data<Service>;
pub type Reply = Result<HttpResponse, Error>;
