"""Text that has been through chat, mail, Markdown or a web page gives what the clean text gives."""

import pytest

from planner.game_text import import_as_json

STATUS = [
    "Bob the Evoker St:10 Dx:13 Co:15 In:18 Wi:13 Ch:9 Neutral",
    "Dlvl:1 $:0 HP:9(9) Pw:5(5) AC:9 Xp:1/0 T:135",
    "Armor",
    "b - a +0 cloak of magic resistance (being worn)",
]


@pytest.mark.parametrize("prefix", ["[12:34] <bob> ", "12:34:56 <@bob> ", "<bob> ", "[1:02 PM] bob: ", "(12:34) "])
def test_chat_prefixes_are_passed_over(prefix):
    chat = "\n".join(prefix + line for line in STATUS)
    assert import_as_json(chat, "nethack-3.6") == import_as_json("\n".join(STATUS), "nethack-3.6")
