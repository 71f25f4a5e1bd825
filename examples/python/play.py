"""Plays every game to its end through a generated client.

openapi-python-client generate --meta none --path openapi/openapi.json
PYTHONPATH=. python examples/python/play.py http://127.0.0.1:8080
"""

import sys
from typing import TypeVar

from arithmus_client import AuthenticatedClient, Client
from arithmus_client import models as m
from arithmus_client.api.auth import create_guest
from arithmus_client.api.games import create_explanation
from arithmus_client.api.sessions import (
    create_answer,
    create_hint,
    create_move,
    create_roll,
    show_next_question,
    start_session,
)

T = TypeVar("T")


def expect(kind: type[T], reply: object) -> T:
    assert isinstance(reply, kind), reply
    return reply


tokens = expect(m.Tokens, create_guest.sync(client=Client(sys.argv[1]), body=m.NewGuest(name="Guest")))
client = AuthenticatedClient(sys.argv[1], tokens.access_token)


def solve(expression: str, remainder: bool = False) -> str:
    body = m.NewExplanation(expression=expression, remainder=remainder)
    return expect(m.Explanation, create_explanation.sync(client=client, body=body)).result


Typed = m.DrillSession | m.PracticeSession | m.WorksheetSession | m.TablesCheckSession
Session = m.QuizSession | Typed | m.PuzzleSession | m.BattleSession


def take_turn(game: Session) -> Session:
    if isinstance(game, m.BattleSession):
        roll = m.NewRoll(dice="3d20", attack_type=m.AttackType.FIRE, version=game.version)
        return expect(m.RollResult, create_roll.sync(game.id, client=client, body=roll)).session
    if isinstance(game, m.PuzzleSession):
        # The first hint names a cell, and the second gives its digit.
        hint = [expect(m.HintResult, create_hint.sync(game.id, client=client)) for _ in range(2)][1]
        cell = expect(m.Position, hint.cell)
        move = m.NewMove(row=cell.row, col=cell.col, digit=expect(int, hint.digit))
        return expect(m.MoveResult, create_move.sync(game.id, client=client, body=move)).session
    if isinstance(game, m.TablesCheckSession) and not game.question:
        return expect(m.TablesCheckSession, show_next_question.sync(game.id, client=client))
    if isinstance(game.question, m.QuizQuestion):
        value = int(solve(game.question.expression))
        answer = next(option.letter for option in game.question.options if option.value == value)
    elif isinstance(game.question, m.TablesCheckQuestion):
        answer = solve(game.question.expression)
    else:
        assert game.question
        answer = solve(expect(str, game.question.expression), game.question.answer_format == "remainder")
    body = m.NewAnswer(answer=answer, version=game.version)
    return expect(m.AnswerResult, create_answer.sync(game.id, client=client, body=body)).session


for start in (
    m.QuizStart(game=m.QuizStartGame.QUIZ, name="Guest", age=9),
    m.DrillStart(game=m.DrillStartGame.DRILL, initials="ABC", level=3),
    m.PracticeStart(game=m.PracticeStartGame.PRACTICE),
    m.WorksheetStart(game=m.WorksheetStartGame.WORKSHEET, text="15% of 40\n? × 7 = 56"),
    m.TablesCheckStart(game=m.TablesCheckStartGame.TABLES_CHECK, next_button=True),
    m.PuzzleStart(game=m.PuzzleStartGame.PUZZLE),
    m.BattleStart(game=m.BattleStartGame.BATTLE),
):
    session = start_session.sync(client=client, body=start)
    assert isinstance(session, Session), session
    while session.status == m.SessionStatus.ACTIVE:
        session = take_turn(session)
    assert session.status in (m.SessionStatus.WON, m.SessionStatus.COMPLETED)
    print(f"{session.game}: {session.status} with {session.score} points")
