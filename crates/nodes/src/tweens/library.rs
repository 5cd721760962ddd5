//! The functions behind the scripts' `tween` and `ease`. A tween travels as its number.

use playfield_document::did_you_mean;
use playfield_schema::{Anything, Field, Text, Type, Value};
use playfield_world::{Library, Result, ScriptId, World};

use super::tween::Aim;
use super::{Tween, TweenId, Tweens};
use crate::entries::named;
use crate::{Ease, Subject};

pub(super) fn library() -> Library {
    let mut library = Library::new("tween");
    library.function("start", ["target"], "Starts an empty tween.", |world, (target,): (Anything,)| {
        let tween = Tween::start(world, subject(target)?)?;
        let id = tween.id();
        tween.on_end(move |world, finished| {
            Tweens::of(world).borrow_mut().finished.extend(finished.then_some(id))
        });
        Ok(id.0 as f64)
    });
    library.function("ease", ["ease", "part"], "A curve's value.", |_, (ease, part): (Text, f64)| {
        Ok(ease_named(Some(ease))?.at(part))
    });
    add_parts(&mut library);
    add_controls(&mut library);
    library
}

fn add_parts(library: &mut Library) {
    for (name, aim) in [("to", Aim::To), ("by", Aim::By), ("from", Aim::From)] {
        library.function(
            name,
            ["tween", "values", "seconds", "ease"],
            "Changes some properties together.",
            move |world, (id, values, seconds, ease): (f64, Anything, f64, Option<Text>)| {
                let ease = ease_named(ease)?;
                // The pause keeps the part's place even if it has no values.
                let tween = running(world, id)?.delay(seconds);
                let mut values = named(values.0, &format!("tween.{name}: values"))?.into_iter();
                values
                    .try_fold(tween, |tween, (name, value)| {
                        tween.also(0.0).change(aim, &name, value, seconds, ease)
                    })
                    .map(drop)
            },
        );
    }
    library.function("delay", ["tween", "seconds"], "Lets time pass.", |world, (id, seconds): (f64, f64)| {
        running(world, id).map(|tween| _ = tween.delay(seconds))
    });
    library.function(
        "also",
        ["tween", "offset"],
        "Starts the next part with the last.",
        |world, (id, offset): (f64, Option<f64>)| {
            running(world, id).map(|tween| _ = tween.also(offset.unwrap_or(0.0)))
        },
    );
    library.function(
        "on",
        ["tween", "target"],
        "Changes the target.",
        |world, (id, target): (f64, Anything)| running(world, id)?.on(subject(target)?).map(drop),
    );
    library.function(
        "call",
        ["tween", "script", "key"],
        "Calls a script back when the tween gets here.",
        |world, (id, script, key): (f64, ScriptId, f64)| {
            let tween = running(world, id)?;
            let source = tween.node();
            tween.call(move |world| world.call_back(script, key as u64, source, Value::Nil)).map(drop)
        },
    );
}

fn add_controls(library: &mut Library) {
    library.function(
        "onEnd",
        ["tween", "script", "key"],
        "Calls a script back when the tween ends.",
        |world, (id, script, key): (f64, ScriptId, f64)| {
            let tween = running(world, id)?;
            let source = tween.node();
            tween.on_end(move |world, finished| world.call_back(script, key as u64, source, finished.into()));
            Ok(())
        },
    );
    library.function(
        "loop",
        ["tween", "times"],
        "Plays it again.",
        |world, (id, times): (f64, Option<f64>)| {
            let times = laps("loop", times)?;
            running(world, id).map(|tween| _ = tween.repeat(times))
        },
    );
    library.function(
        "yoyo",
        ["tween", "times"],
        "Plays it to and fro.",
        |world, (id, times): (f64, Option<f64>)| {
            let times = laps("yoyo", times)?;
            running(world, id).map(|tween| _ = tween.yoyo(times))
        },
    );
    library.function(
        "speed",
        ["tween", "speed"],
        "Sets how fast it plays.",
        |world, (id, speed): (f64, f64)| {
            _ = running(world, id).map(|tween| tween.speed(speed));
            Ok(())
        },
    );
    library.function("realTime", ["tween"], "Has it count real seconds.", |world, (id,): (f64,)| {
        running(world, id).map(|tween| _ = tween.real_time())
    });
    library.function("cancel", ["tween"], "Ends it where it is.", |world, (id,): (f64,)| {
        _ = running(world, id).map(Tween::cancel);
        Ok(())
    });
    library.function("isRunning", ["tween"], "False once it has ended.", |world, (id,): (f64,)| {
        Ok(running(world, id).is_ok())
    });
    library.function("takeFinished", [], "One that has played to its end, once.", |world, ()| {
        Ok(Tweens::of(world).borrow_mut().finished.pop().map(|id| id.0 as f64))
    });
}

/// Other engines take 0 or -1 to mean for ever.
fn laps(method: &str, times: Option<f64>) -> Result<Option<u32>> {
    match times {
        Some(times) if times < 1.0 => Err(format!(
            "tween.{method}: times must be at least 1, not {times}; {method}() plays it for ever"
        )
        .into()),
        _ => Ok(times.map(|times| times as u32)),
    }
}

fn running(world: &mut World, id: f64) -> Result<Tween<'_>> {
    Ok(Tween::get(world, TweenId(id as u64)).ok_or("the tween has ended; start another with tween(...)")?)
}

fn subject(target: Anything) -> Result<Subject> {
    match target.0 {
        Value::Node(node) => Ok(Subject::Node(node)),
        other => {
            Ok(ScriptId::from_value(other).map(Subject::Script).ok_or("a tween needs a node or a script")?)
        }
    }
}

fn ease_named(name: Option<Text>) -> Result<Ease> {
    let Some(name) = name else { return Ok(Ease::Linear) };
    Ease::from_value(name.clone().into()).ok_or_else(|| {
        let hint = if let Type::Choice(names) = Ease::ty() {
            did_you_mean(&name, names.iter())
        } else {
            String::new()
        };
        format!("there is no ease {name:?}{hint}").into()
    })
}
