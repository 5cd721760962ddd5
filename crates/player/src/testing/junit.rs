//! The results as JUnit XML, which CI services show.

use playfield_document::{Code, Diagnostic};

use super::Outcome;

/// A suite for each file, with a case for each of its tests.
pub(super) fn of(outcomes: &[Outcome]) -> String {
    let mut xml = format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {}>\n", totals(outcomes));
    for suite in outcomes.chunk_by(|a, b| a.file == b.file) {
        xml += &format!("\t<testsuite name=\"{}\" {}>\n", escaped(&suite[0].file), totals(suite));
        xml.extend(suite.iter().map(case));
        xml += "\t</testsuite>\n";
    }
    xml + "</testsuites>\n"
}

/// A test's own checks make a `failure`. Whatever else went wrong makes an `error`.
fn verdict(outcome: &Outcome) -> Option<&'static str> {
    match &outcome.failures[..] {
        [] => outcome.skipped.as_ref().map(|_| "skipped"),
        problems if problems.iter().all(|problem| problem.code() == Code::TestFailed) => Some("failure"),
        _ => Some("error"),
    }
}

fn totals(outcomes: &[Outcome]) -> String {
    let [failures, errors, skipped] = ["failure", "error", "skipped"]
        .map(|element| outcomes.iter().filter(|outcome| verdict(outcome) == Some(element)).count());
    let (tests, time) =
        (outcomes.len(), outcomes.iter().map(|outcome| outcome.time.as_secs_f64()).sum::<f64>());
    format!(r#"tests="{tests}" failures="{failures}" errors="{errors}" skipped="{skipped}" time="{time:.3}""#)
}

fn case(outcome: &Outcome) -> String {
    let (name, file, time) = (escaped(&outcome.name), escaped(&outcome.file), outcome.time.as_secs_f64());
    let mut xml =
        format!("\t\t<testcase name=\"{name}\" classname=\"{file}\" file=\"{file}\" time=\"{time:.3}\">\n");
    if let Some(why) = &outcome.skipped {
        xml += &format!("\t\t\t<skipped message=\"{}\"/>\n", escaped(why));
    } else if let Some((element, first)) = verdict(outcome).zip(outcome.failures.first()) {
        let (code, message, all) =
            (first.code().name(), escaped(first.message()), in_full(&outcome.failures));
        xml += &format!("\t\t\t<{element} type=\"{code}\" message=\"{message}\">{all}</{element}>\n");
    }
    let streams =
        [("system-out", escaped(&outcome.printed.join("\n"))), ("system-err", in_full(&outcome.warnings))];
    for (element, text) in streams.into_iter().filter(|(_, text)| !text.is_empty()) {
        xml += &format!("\t\t\t<{element}>{text}</{element}>\n");
    }
    xml + "\t\t</testcase>\n"
}

fn in_full(problems: &[Diagnostic]) -> String {
    escaped(&problems.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n"))
}

/// Text for an attribute or an element. A character that XML cannot hold is spelled out.
fn escaped(text: &str) -> String {
    let mut written = String::new();
    for letter in text.chars() {
        match letter {
            '&' => written += "&amp;",
            '<' => written += "&lt;",
            '>' => written += "&gt;",
            '"' => written += "&quot;",
            '\t' | '\n' | '\r' => written += &format!("&#{};", u32::from(letter)),
            ..' ' | '\u{fffe}' | '\u{ffff}' => written.extend(letter.escape_unicode()),
            _ => written.push(letter),
        }
    }
    written
}
