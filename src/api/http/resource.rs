//! A path, with the handler and the rate budget of each of its methods.

use actix_web::http::{Method, header};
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
    let mut declared = request
        .app_data()
        .into_iter()
        .flat_map(|Budgets(budgets)| budgets);
    let found = declared.find(|(method, _)| method == asked);
    found
        .map(|(_, budget)| *budget)
        .ok_or_else(|| Error::internal("the route declares no budget"))
}

/// HEAD works wherever GET does, and any other method gets a 405 that lists these.
pub fn resource(path: &str, endpoints: impl IntoIterator<Item = Endpoint>) -> Resource {
    let mut resource = web::resource(path);
    let mut allowed = Vec::new();
    let mut budgets = Vec::new();
    for Endpoint {
        method,
        budget,
        handler,
    } in endpoints
    {
        allowed.push(method.to_string());
        budgets.extend(budget.map(|budget| (method.clone(), budget)));
        resource = resource.route(if method == Method::GET {
            handler.guard(guard::Any(guard::Get()).or(guard::Head()))
        } else {
            handler.method(method)
        });
    }
    let allow =
        header::HeaderValue::from_str(&allowed.join(", ")).expect("method names are header text");
    resource
        .app_data(Budgets(budgets))
        .default_service(web::to(move || {
            let mut response = Error::from(Code::MethodNotAllowed).error_response();
            response.headers_mut().insert(header::ALLOW, allow.clone());
            std::future::ready(response)
        }))
}
