//! What the report says about a solve.

use nearfar::{Column, Reason, Solution};
use serde_json::json;

use crate::report::Report;
use crate::units::{count, counted, seconds};

/// Such as `cg with amg`.
pub fn means<T>(solution: &Solution<T>) -> String {
    match solution.preconditioner {
        "none" => solution.method.to_string(),
        preconditioner => format!("{} with {preconditioner}", solution.method),
    }
}

pub fn verdict<T>(solution: &Solution<T>, failure: Option<Reason>) -> String {
    let steps = counted(solution.iterations, "step", "steps");
    let outcome = match failure {
        None => format!("converged in {steps}"),
        Some(reason) => format!("not converged after {steps} ({})", reason.name()),
    };
    let worst = match solution.columns.len() {
        1 => String::new(),
        columns => format!(", the worst of {}", count(columns)),
    };
    format!("{outcome}; ‖b − Ax‖/‖b‖ = {:.2e}{worst}", solution.residual)
}

pub fn describe_work<T>(report: &mut Report, solution: &Solution<T>, read_seconds: f64) {
    let [read, setup, solve] =
        [read_seconds, solution.setup_seconds, solution.solve_seconds].map(seconds);
    report.line("time", format!("{read} input, {setup} set-up, {solve} solve"));
    if solution.columns.len() > 1 {
        let header = ["column", "steps", "residual", ""].map(String::from);
        let rows = solution.columns.iter().enumerate().map(|(index, column)| {
            let outcome = column.failure.map_or("converged", Reason::name).to_owned();
            [count(index), count(column.iterations), format!("{:.2e}", column.residual), outcome]
        });
        report.table(&Vec::from_iter([header].into_iter().chain(rows)), 3);
    }
    let column_object = |column: &Column| {
        json!({
            "converged": column.failure.is_none(),
            "reason": column.failure.map(Reason::name),
            "iterations": column.iterations,
            "residual": column.residual,
        })
    };
    report.keys(json!({
        "iterations": solution.iterations,
        "residual": solution.residual,
        "method": solution.method.name(),
        "preconditioner": solution.preconditioner,
        "explanation": solution.explanation,
        "read_seconds": read_seconds,
        "setup_seconds": solution.setup_seconds,
        "solve_seconds": solution.solve_seconds,
        "columns": Vec::from_iter(solution.columns.iter().map(column_object)),
        "history": solution.history,
    }));
}
