//! Pupils' editors that are joined to a table in memory.

use serde_json::{Value, json};

use super::table::Table;
use crate::room::people::Symbol;
use crate::room::*;
use crate::words::Words;
use crate::work::Work;

/// A page with the editor.
#[derive(Clone, Copy)]
pub struct EditorTab {
    /// The connection that holds the seat.
    pub painter: ViewerId,
    /// The connection that flies its ship.
    pub program: ViewerId,
}

impl Table {
    /// Makes this the room of someone alone at the editor.
    #[doc(hidden)]
    pub fn for_one(mut self) -> Self {
        self.room = self.room.for_one(true);
        self
    }

    /// Goes on from a tab of this browser to the editor, as its link does. `name` is what a page for one brings.
    #[doc(hidden)]
    pub fn open_editor(
        &mut self,
        browser: &str,
        tab: Option<ViewerId>,
        name: Option<&str>,
    ) -> EditorTab {
        self.open_with(|table| &mut table.has_editor, browser, tab, name)
    }

    /// Like [`Table::open_editor`], for the studio.
    #[doc(hidden)]
    pub fn open_studio(
        &mut self,
        browser: &str,
        tab: Option<ViewerId>,
        name: Option<&str>,
    ) -> EditorTab {
        self.open_with(|table| &mut table.has_studio, browser, tab, name)
    }

    fn open_with(
        &mut self,
        page_has: fn(&mut Self) -> &mut bool,
        browser: &str,
        tab: Option<ViewerId>,
        name: Option<&str>,
    ) -> EditorTab {
        let token = tab.and_then(|tab| self.painters[&tab].token.clone());
        *page_has(self) = true;
        let painter = self.open_tab(browser, token, None);
        *page_has(self) = false;
        EditorTab { painter, program: self.connect_program(painter, name) }
    }

    /// Presses Run in the studio, or with no source Stop. An error is what the pupil is told.
    #[doc(hidden)]
    pub fn run_game(
        &mut self,
        tab: EditorTab,
        game: &str,
        source: Option<&str>,
    ) -> Result<(), String> {
        let request = self.signed(tab, json!({ "game": game, "source": source }))?;
        self.room
            .handle_run(serde_json::from_value(request).unwrap())
            .map_err(|why| Language::ENGLISH.say(&why))
    }

    /// Does what the host's page of games does. With no source it stops the game.
    #[doc(hidden)]
    pub fn put_on(&mut self, tab: EditorTab, game: &str, source: Option<&str>) {
        let work =
            serde_json::from_value(self.signed(tab, json!({})).unwrap()["work"].take()).unwrap();
        let order =
            source.map_or(HostOrder::Stop, |source| HostOrder::PutOn { source: source.into() });
        self.room.handle_host_order((work, game), order);
    }

    /// Adds the tab's token, and the work that it last heard of.
    fn signed(&self, tab: EditorTab, mut request: Value) -> Result<Value, String> {
        let mut sights = self.programs[&tab.program].received.iter().rev();
        let work =
            sights.find_map(|sight| sight.get("pupil")).ok_or("no work is open")?["work"].clone();
        (request["work"], request["token"]) = (work, json!(self.painters[&tab.painter].token));
        Ok(request)
    }

    /// Opens the editor's connection for its program, as the page does again after signing in.
    #[doc(hidden)]
    pub fn connect_program(&mut self, painter: ViewerId, name: Option<&str>) -> ViewerId {
        let (name, token) = (name.map(String::from), self.painters[&painter].token.clone());
        let program = self.plug_in(ProgramHello { name, token, is_in_editor: true }).unwrap();
        self.settle();
        program
    }

    /// Sends these fields of a report for the work that the tab last heard of. It answers with that work as it is
    /// then stored, or with the reason for a refusal.
    #[doc(hidden)]
    pub fn save(&mut self, tab: EditorTab, report: Value) -> Result<Value, String> {
        let report = self.signed(tab, report)?;
        let (report, today) = (serde_json::from_value(report).unwrap(), self.room.state.today());
        let say = |words: Words| Language::ENGLISH.say(&words);
        self.room.handle_editor(&report).map_err(|refusal| say(refusal.into()))?;
        self.deliver();
        let work = self.works.entry(report.work).or_insert(Work::new(today));
        *work = work.updated(&report.update, today).map_err(|excess| say(excess.into()))?;
        Ok(json!(work))
    }

    /// The words for a member's three pictures, as the host's card has them.
    #[doc(hidden)]
    pub fn passcode_of(&self, name: &str) -> [String; 3] {
        let members = ClassList::of(&self.room.state, Language::ENGLISH).members;
        let member = members.iter().find(|member| member.name.as_str() == name).unwrap();
        member.passcode.0.map(word_of)
    }

    /// Three pictures that are not these.
    #[doc(hidden)]
    pub fn other_passcode(than: &[String; 3]) -> [String; 3] {
        let mut others = Symbol::all().map(word_of).filter(|word| !than.contains(word));
        std::array::from_fn(|_| others.next().unwrap())
    }

    /// What the host's file of the last matches holds, a line for each row.
    #[doc(hidden)]
    pub fn matches(&self, language: Language) -> Vec<String> {
        let (_, rows) = ClassList::of(&self.room.state, language).matches;
        let line =
            |(name, cells)| Words::joined([Words::from(&name)].into_iter().chain(cells), ",");
        rows.into_iter().map(|row| language.say(&line(row))).collect()
    }

    /// Each person's matches, wins and honours, in the order of the season's table.
    #[doc(hidden)]
    pub fn standings(&self) -> Vec<(String, [u32; 3])> {
        let standings = ClassList::of(&self.room.state, Language::ENGLISH).standings.into_iter();
        standings.map(|(name, it)| (name.to_string(), [it.matches, it.wins, it.honours])).collect()
    }

    /// The room's record as it is stored.
    #[doc(hidden)]
    pub fn stored(&self) -> String {
        serde_json::to_string(&self.room.record()).unwrap()
    }
}

fn word_of(symbol: Symbol) -> String {
    Language::ENGLISH.say(&symbol.look().1)
}
