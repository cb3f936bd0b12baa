"""The review of a whole board: every rail's voltage, what it can deliver, its faults, and what to ask."""

from psu_desk.review.answers import Answers, sidecar_of
from psu_desk.review.findings import Finding
from psu_desk.review.outputs import Reviewed
from psu_desk.review.questions import Question
from psu_desk.review.reviewing import BoardReview, review_board, review_file

__all__ = [
    "Answers",
    "BoardReview",
    "Finding",
    "Question",
    "Reviewed",
    "review_board",
    "review_file",
    "sidecar_of",
]
