//! A path, with the handler and the rate budget of each of its methods.

use actix_web::http::Method;
use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpRequest, Resource, ResponseError, Route, guard, web};

use crate::service::core::{Budget, Code, Error, Result};

pub struct Endpoint {
    pub method: Method,
    /// What a request spends when its caller is worked out. A route without one can have no caller.
    pub budget: Option<Budget>,
    pub handler: Route,
}

impl Endpoint {
    /// Open to anyone, at any rate.
    pub fn free_get(handler: Route) -> Self {
        Self {
            method: Method::GET,
            budget: None,
            handler,
        }
    }
}

struct Budgets(Vec<(Method, Budget)>);

/// The budget that the request's route declared.
pub fn budget(request: &HttpRequest) -> Result<Budget> {
    let asked = if request.method() == Method::HEAD {
        &Method::GET
    } else {
        request.method()
    };
    if let Some(Budgets(declared)) = request.app_data()
        && let Some((_, budget)) = declared.iter().find(|(method, _)| method == asked)
    {
        return Ok(*budget);
    }
    Err(Error::internal("the route declares no budget"))
}

/// HEAD works wherever GET does, and any other method gets a 405 that lists these.
pub fn resource(path: &str, endpoints: impl IntoIterator<Item = Endpoint>) -> Resource {
    let mut resource = web::resource(path);
    let mut allowed = Vec::new();
    let mut budgets = Vec::new();
    for endpoint in endpoints {
        let method = endpoint.method;
        allowed.push(method.to_string());
        if let Some(budget) = endpoint.budget {
            budgets.push((method.clone(), budget));
        }
        let route = if method == Method::GET {
            endpoint
                .handler
                .guard(guard::Any(guard::Get()).or(guard::Head()))
        } else {
            endpoint.handler.method(method)
        };
        resource = resource.route(route);
    }
    resource
        .app_data(Budgets(budgets))
        .default_service(method_not_allowed(&allowed))
}

fn method_not_allowed(allowed: &[String]) -> Route {
    let allow = HeaderValue::from_str(&allowed.join(", ")).expect("method names are header text");
    web::to(move || {
        let mut response = Error::from(Code::MethodNotAllowed).error_response();
        response.headers_mut().insert(header::ALLOW, allow.clone());
        std::future::ready(response)
    })
}
