//! What has been made of the files, and making it again when they change.

use std::any::{Any, TypeId};
use std::rc::Rc;

use playfield_document::{Code, Diagnostic, Report};
use playfield_schema::Text;
use rustc_hash::FxHashMap;

use super::{Asset, Assets, ImagePath, Reads};

pub(super) type Cache = FxHashMap<TypeId, FxHashMap<Text, Kept>>;
type Loaded = Result<Rc<dyn Any>, Diagnostic>;

pub(super) struct Kept {
    loaded: Loaded,
    /// `None` in a game that is never reloaded.
    history: Option<Box<History>>,
}

struct History {
    reads: Reads,
    /// What loading it reported.
    problems: Vec<Diagnostic>,
    /// Why the latest version of its files is not the one in use.
    refusal: Vec<Diagnostic>,
    is_stale: bool,
    load_again: fn(&mut Assets, &str),
    /// How many assets were asked for before it, which gives them a repeatable order.
    number: usize,
}

impl Assets {
    /// Whether an asset has been asked for, under this very path.
    pub fn has_tried<T: Asset>(&self, path: &str) -> bool {
        self.loaded.get(&TypeId::of::<T>()).is_some_and(|by_path| by_path.contains_key(path))
    }

    /// An asset, made the first time it is asked for. A failure is remembered too. If its files have
    /// since been saved badly, it is their last good version, and what is wrong goes to `report`.
    pub fn load<T: Asset>(&mut self, path: &str, report: &mut Report) -> Result<Rc<T>, Diagnostic> {
        let known = self.loaded.get(&TypeId::of::<T>()).and_then(|by_path| by_path.get(path));
        let Some(kept) = known.filter(|kept| kept.history.as_ref().is_none_or(|history| !history.is_stale))
        else {
            let kept = if self.folder.keeps_trail() {
                self.make_noting::<T>(path, report)
            } else {
                Kept { loaded: T::load(path, self, report).map(|asset| Rc::new(asset) as _), history: None }
            };
            self.loaded.entry(TypeId::of::<T>()).or_default().insert(path.into(), kept);
            return self.load(path, report);
        };
        if let Some(history) = &kept.history {
            self.folder.note_all(&history.reads);
            history.refusal.iter().for_each(|problem| report.add(problem.clone()));
        }
        kept.loaded.clone().map(|asset| asset.downcast().expect("assets are kept by their type"))
    }

    fn make_noting<T: Asset>(&mut self, path: &str, report: &mut Report) -> Kept {
        let earlier = self.loaded.get_mut(&TypeId::of::<T>()).and_then(|by_path| by_path.remove(path));
        let earlier = earlier.and_then(|kept| Some((kept.loaded, kept.history?)));
        let mut own = Report::default();
        self.folder.begin_reading();
        let loaded: Loaded = T::load(path, self, &mut own).map(|asset| Rc::new(asset) as _);
        let reads = self.folder.end_reading();
        let mut problems = own.take_unplaced();
        problems.splice(..0, own.problems().iter().cloned());

        let has_errors = |problems: &[Diagnostic]| problems.iter().any(Diagnostic::is_error);
        let name = self.folder.shown_name(ImagePath::parse(path).file);
        let placed = |problems: Vec<Diagnostic>| problems.into_iter().map(|one| one.in_file(&name)).collect();
        let number = earlier.as_ref().map_or_else(|| self.count(), |(_, history)| history.number);
        match earlier {
            // A version with errors does not take the place of one that had none.
            Some((good @ Ok(_), mut history))
                if loaded.is_err() || has_errors(&problems) && !has_errors(&history.problems) =>
            {
                problems.extend(loaded.err());
                history.reads.add(&reads);
                (history.refusal, history.is_stale) = (placed(problems), false);
                Kept { loaded: good, history: Some(history) }
            }
            _ => {
                problems.iter().for_each(|problem| report.add(problem.clone()));
                let history = History {
                    reads,
                    problems: placed(problems),
                    refusal: Vec::new(),
                    is_stale: false,
                    load_again: |assets, path| _ = assets.load::<T>(path, &mut Report::default()),
                    number,
                };
                Kept { loaded, history: Some(Box::new(history)) }
            }
        }
    }

    fn count(&mut self) -> usize {
        self.made += 1;
        self.made
    }

    /// Makes the assets that are out of date again.
    #[expect(clippy::disallowed_methods, reason = "they are sorted")]
    pub(crate) fn refresh(&mut self, is_stale: impl Fn(&Reads) -> bool) {
        let mut stale = Vec::new();
        for (path, kept) in self.loaded.values_mut().flatten() {
            if let Some(history) = kept.history.as_mut().filter(|history| is_stale(&history.reads)) {
                history.is_stale = true;
                stale.push((history.number, path.clone(), history.load_again));
            }
        }
        stale.sort_by_key(|(number, ..)| *number);
        stale.into_iter().for_each(|(_, path, load_again)| load_again(self, &path));
    }

    /// Reports what is wrong with any asset. A file that is gone is left for whoever still asks for it.
    #[expect(clippy::disallowed_methods, reason = "they are sorted")]
    pub(crate) fn report_problems(&self, report: &mut Report) {
        let all = self.loaded.values().flat_map(|by_path| by_path.values());
        let mut histories: Vec<_> = all.filter_map(|kept| kept.history.as_deref()).collect();
        histories.sort_by_key(|history| history.number);
        for History { problems, refusal, .. } in histories {
            let current = if refusal.is_empty() { problems } else { refusal };
            let is_gone = |problem: &Diagnostic| !refusal.is_empty() && problem.code() == Code::MissingFile;
            current
                .iter()
                .filter(|problem| !is_gone(problem))
                .for_each(|problem| report.add(problem.clone()));
        }
    }
}
