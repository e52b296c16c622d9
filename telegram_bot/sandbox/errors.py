"""Telegram's refusals, in its own words, since bots tell them apart by those."""

from http import HTTPStatus
from typing import Any

Json = dict[str, Any]


class ApiError(Exception):
    def __init__(self, code: int, reason: str = "", **parameters: int) -> None:
        self.code = code
        self.description = HTTPStatus(code).phrase + (reason and f": {reason}")
        self.parameters = parameters
        super().__init__(self.description)

    def as_json(self) -> Json:
        answer = {"ok": False, "error_code": self.code, "description": self.description}
        return answer | ({"parameters": self.parameters} if self.parameters else {})


def too_many_requests(seconds: int) -> ApiError:
    return ApiError(429, f"retry after {seconds}", retry_after=seconds)
