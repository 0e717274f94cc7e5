"""The house rules in setup: one line, until it is unfolded."""

from functools import partial

import flet as ft

from companion.scoring.definition import MAX_LIVES
from companion.scoring.lives import LIVES_EACH
from companion.scoring.options import LONGEST_NOTE, note_in, with_note
from companion.ui.page.ambient import on_event
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.options import option_rows
from companion.ui.screens.setup.lineup import Lineup
from companion.ui.widgets.buttons import pressable, primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import labelled, stepper, use_text_box
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import heading, note, prose
from companion.ui.widgets.layout import stacked
from companion.words.language import Words
from companion.words.names import short
from companion.words.options import house_rules, house_rules_chosen


def house_rules_line(look: Look, nav: Navigator, lineup: Lineup) -> ft.Control:
    words, palette = look.words, look.palette
    title, summary = words.say("House rules"), house_rules_summary(words, lineup)
    summary = summary or words.say("None chosen")
    lines = stacked(prose(title, palette.text, bold=True), prose(summary, palette.muted, 13))
    return pressable(
        palette,
        f"{title}: {summary}",
        ft.Row([ft.Container(lines, expand=True), ft.Icon(ft.Icons.UNFOLD_MORE, palette.accent)]),
        partial(nav.open_dialog, _Unfolded, lineup),
        padding=ft.Padding.symmetric(horizontal=14, vertical=9),
    )


def house_rules_summary(words: Words, lineup: Lineup) -> str:
    chosen = house_rules_chosen(words, lineup.definition, lineup.options, lineup.own_lives)
    return " · ".join([*chosen, words.say("A note")] if note_in(lineup.options) else chosen)


@component
def _Unfolded(look: Look, nav: Navigator, lineup: Lineup) -> ft.Control:
    words, palette = look.words, look.palette
    box = use_text_box(note_in(lineup.options))
    field = box.draw(
        palette,
        label=words.say("Other house rules"),
        multiline=True,
        min_lines=2,
        max_length=LONGEST_NOTE,
        counter="",
        on_change=on_event(lambda: lineup.choose(with_note(lineup.options, box.text.strip()))),
    )
    rules = option_rows(look, lineup, house_rules(words, lineup.definition, lineup.options))
    body = [
        stacked(*rules, spacing=6),
        stacked(*_own_lives(look, lineup), spacing=6),
        ft.Container(field, padding=ft.Padding.only(top=10)),
    ]
    done = primary_button(palette, words.say("Done"), nav.close_dialog, expand=True)
    return dialog_frame(look, nav, words.say("House rules"), body, [done])


def _own_lives(look: Look, lineup: Lineup) -> list[ft.Control]:
    words, palette = look.words, look.palette
    if (
        LIVES_EACH.key not in lineup.definition.offers
        or LIVES_EACH.of(lineup.options) not in LIVES_EACH.values
    ):
        return []

    def row(name: str) -> ft.Control:
        def give(lives: int | None) -> None:
            if lives is not None and lives in LIVES_EACH.values:
                lineup.give_lives(name, lives)

        lives = lineup.own_lives.get(name, LIVES_EACH.of(lineup.options))
        box = stepper(look, words.say("Lives for {name}", name=name), lives, (1, MAX_LIVES), give)
        return ft.Container(labelled(palette, short(name, lineup.names), box), key=name)

    return [
        heading(palette, words.say("Lives for each player")),
        note(palette, words.say("A child can have 5, say, while the others have 3.")),
        *map(row, lineup.names),
    ]
