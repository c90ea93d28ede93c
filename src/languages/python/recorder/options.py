"""The recorder's command line, which ../../text_log.hpp describes."""

from __future__ import annotations

import os


class Options:
    def __init__(self, words: list[str]) -> None:
        end = words.index("--")
        pairs = [word.split("=", 1) for word in words[:end]]

        def every(key: str) -> list[str]:
            return [value for name, value in pairs if name == key]

        self.script, self.home = every("source")[0], os.path.abspath(every("home")[0])
        self.converted = "".join(every("converted"))
        self.is_plain = bool(every("plain"))
        self.wants_loops = bool(every("loops"))
        self.is_interactive = bool(every("keyboard"))
        self.detail = every("detail")[0]
        self.depth, self.calls = int(every("depth")[0]), int(every("calls")[0])
        self.log = int(every("log")[0])
        self.functions, self.hidden, self.watched = every("function"), every("hide"), every("watch")
        self.call = "".join(every("call"))
        self.arguments = words[end + 1:]
