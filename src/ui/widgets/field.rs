use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use tui_input::InputRequest;
use unicode_segmentation::UnicodeSegmentation;
use unicode_truncate::UnicodeTruncateStr;

use crate::text::is_unsafe;
use crate::ui::{Edit, Input, View, text};

/// One line of text being typed. While it has the keyboard, its screen says `is_typing`.
#[derive(Clone, Debug)]
pub struct TextField {
    editor: tui_input::Input,
    longest: usize,
}

impl TextField {
    /// An empty field that holds at most `longest` characters.
    pub fn new(longest: usize) -> Self {
        Self { editor: tui_input::Input::default(), longest }
    }

    pub fn text(&self) -> &str {
        self.editor.value()
    }

    /// Replaces the text, and puts the cursor after it.
    pub fn set_text(&mut self, text: &str) {
        self.editor.reset();
        self.insert(text);
    }

    /// Takes an edit or a paste. Returns whether the text changed.
    pub fn input(&mut self, input: &Input) -> bool {
        let before = self.text().len();
        match input {
            Input::Edit(edit) => self.edit(*edit),
            Input::Paste(pasted) => self.insert(pasted.trim_matches('\n')),
            _ => {}
        }
        self.text().len() != before
    }

    fn edit(&mut self, edit: Edit) {
        self.editor.handle(match edit {
            Edit::Insert(typed) => return self.insert(&typed.to_string()),
            Edit::Backspace => InputRequest::DeletePrevChar,
            Edit::Delete => InputRequest::DeleteNextChar,
            Edit::DeleteWord => InputRequest::DeletePrevWord,
            Edit::Clear => InputRequest::DeleteLine,
            Edit::Left => InputRequest::GoToPrevChar,
            Edit::Right => InputRequest::GoToNextChar,
            Edit::Home => InputRequest::GoToStart,
            Edit::End => InputRequest::GoToEnd,
        });
    }

    fn insert(&mut self, new: &str) {
        let room = self.longest.saturating_sub(self.text().chars().count());
        let spaced =
            new.chars().map(|typed| if matches!(typed, '\n' | '\t') { ' ' } else { typed });
        for typed in spaced.filter(|&typed| !is_unsafe(typed)).take(room) {
            self.editor.handle(InputRequest::InsertChar(typed));
        }
    }

    /// Draws on one row, scrolled to the cursor. `placeholder` shows while the field is empty.
    pub fn draw(&self, view: &mut View, area: Rect, focused: bool, placeholder: &str) {
        let theme = view.theme;
        let row = Rect { height: area.height.min(1), ..area };
        view.fill(row, Style::new().bg(if focused { theme.selection } else { theme.panel }));
        let mut line = if focused { self.around_cursor(row.width) } else { self.text().into() };
        if self.text().is_empty() {
            line.push_span(placeholder.fg(theme.dim));
        }
        view.line(row, line);
    }

    fn around_cursor(&self, width: u16) -> Line<'_> {
        let cursor = self.text().chars().take(self.editor.cursor()).map(char::len_utf8).sum();
        let (before, after) = self.text().split_at(cursor);
        let (under, after) = after.split_at(after.graphemes(true).next().map_or(0, str::len));
        let under = if under.is_empty() { " " } else { under };
        // One cell is kept for the ellipsis that stands for what follows.
        let room = usize::from(width).saturating_sub(text::width(under) + 1);
        let (shown, _) = before.unicode_truncate_start(room);
        Line::from(vec![shown.into(), under.reversed(), after.into()])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cursor_moves_by_whole_graphemes() {
        let mut field = TextField::new(20);
        field.set_text("e\u{301}火x");
        for edit in [Edit::Left, Edit::Backspace, Edit::Insert('ž'), Edit::Home, Edit::Delete] {
            field.input(&Input::Edit(edit));
        }
        assert_eq!(field.text(), "žx");
    }

    #[test]
    fn a_paste_becomes_one_safe_line_within_the_limit() {
        let mut field = TextField::new(8);
        assert!(field.input(&Input::Paste("a\u{1b}b\ncdefghij\n".into())));
        assert_eq!(field.text(), "ab cdefg");
        assert!(!field.input(&Input::Edit(Edit::Insert('x'))));
    }

    #[test]
    fn long_text_scrolls_to_the_cursor() {
        let mut field = TextField::new(20);
        field.set_text("一二三四五");
        assert_eq!(field.around_cursor(7).to_string(), "四五 ");
    }
}
