//! What a subcommand has to say, as labelled lines for people and as JSON for programs.

use std::fmt::Write;

use nearfar::gpu::GpuPlan;
use nearfar::{Plan, ProductProfile};
use serde_json::{Map, Value, json};

use crate::units::count;

const LABEL_WIDTH: usize = 16;
const LINE_WIDTH: usize = 100;

#[derive(Default)]
pub struct Report {
    text: String,
    object: Map<String, Value>,
    /// Why the job missed its goal, although it ran and has results.
    pub failure: Option<String>,
    /// Whether an output file went to standard output, where the report would spoil it.
    pub yields_standard_output: bool,
}

impl Report {
    /// Adds a line to the text only.
    pub fn line(&mut self, label: &str, value: impl AsRef<str>) {
        _ = writeln!(self.text, "{label:LABEL_WIDTH$}{}", value.as_ref());
    }

    /// Adds sentences to the text only, wrapped under one label.
    pub fn prose(&mut self, mut label: &str, sentences: &str) {
        let mut line = String::new();
        for word in sentences.split_whitespace() {
            if LABEL_WIDTH + line.chars().count() + word.chars().count() > LINE_WIDTH {
                self.line(std::mem::take(&mut label), std::mem::take(&mut line).trim_end());
            }
            line.extend([word, " "]);
        }
        self.line(label, line.trim_end());
    }

    /// Adds rows to the text only, in columns. The first `numbers` columns are aligned right.
    pub fn table(&mut self, rows: &[impl AsRef<[String]>], numbers: usize) {
        let rows = Vec::from_iter(rows.iter().map(AsRef::as_ref));
        let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
        let widths = Vec::from_iter((0..rows[0].len()).map(|column| width(column).unwrap_or(0)));
        self.text.push('\n');
        for row in rows {
            let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
                if column < numbers { format!("{cell:>width$}") } else { format!("{cell:width$}") }
            });
            _ = writeln!(self.text, "{}", cells.collect::<Vec<_>>().join("  ").trim_end());
        }
        self.text.push('\n');
    }

    /// Adds a line on how several ranks share the `items`, to the text only.
    pub fn ranks(&mut self, shares: &[usize], items: &str) {
        if let (2.., Some(&least), Some(&most)) =
            (shares.len(), shares.iter().min(), shares.iter().max())
        {
            let [ranks, least, most] = [shares.len(), least, most].map(count);
            self.line("ranks", format!("{ranks}, with {least} to {most} {items} each"));
        }
    }

    /// Adds the members of `object` to the JSON only. NaN and infinity become `null`.
    pub fn keys(&mut self, object: Value) {
        let Value::Object(members) = object else { unreachable!("callers pass an object") };
        self.object.extend(members);
    }

    /// Adds a string that reads the same in both.
    pub fn fact(&mut self, key: &str, value: impl AsRef<str>) {
        self.line(key, &value);
        self.object.insert(key.to_owned(), value.as_ref().into());
    }

    pub fn to_text(&self) -> String {
        format!("{}\n", self.text.trim_end())
    }

    pub fn to_json(&self) -> String {
        format!("{}\n", json!(self.object))
    }
}

pub fn plan_object(plan: &Plan) -> Value {
    json!({
        "format": plan.format.name(),
        "layout": plan.layout(),
        "threads": plan.threads.count(),
        "schedule": plan.threads.schedule().name(),
        "simd": plan.isa.to_string(),
        "bytes": plan.bytes,
        "bytes_per_product": plan.bytes_per_product,
        "reasons": plan.reasons,
    })
}

pub fn gpu_plan_object(plan: &GpuPlan) -> Value {
    json!({
        "format": plan.format.name(),
        "device": plan.device,
        "bytes": plan.bytes,
        "bytes_per_product": plan.bytes_per_product,
        "reasons": plan.reasons,
    })
}

pub fn profile_object<T>(profile: &ProductProfile) -> Value {
    json!({
        "seconds": profile.seconds,
        "rows_per_rank": profile.rows_per_rank,
        "imbalance": profile.imbalance,
        "halo_entries": profile.halo_entries,
        "halo_bytes": profile.halo_entries * size_of::<T>(),
        "most_messages": profile.most_messages,
        "pack_seconds": profile.pack_seconds,
        "exchange_seconds": profile.exchange_seconds,
        "compute_seconds": profile.compute_seconds,
    })
}
