"""The full-text indexes. Each database keeps its own in step, so no writer can forget them."""

from alembic import op

revision = "0002"
down_revision = "0001"

# Every tail of a phone number is a word, so that a search by prefix finds any run of its digits.
_TAILS = " || ' ' || ".join(f"substr(coalesce({{0}}phone, ''), {at})" for at in range(2, 14))
_PERSON = f"coalesce({{0}}name, '') || ' ' || coalesce({{0}}email, '') || ' ' || {_TAILS}"
_INDEXED = {"messages": ("text", "{0}text"), "contacts": ("name, email, phone", _PERSON)}

# Without `unaccent`, since installing an extension takes rights that we may not have.
_WORDS_OF = r"""
CREATE FUNCTION search_words(words text) RETURNS tsvector LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
SELECT to_tsvector('simple', regexp_replace(
    regexp_replace(normalize(words, NFKD), '[\u0300-\u036f]', '', 'g'),
    '[!-/\u003a-@[-`{-~\u00a1-\u00bf\u2000-\u2bff\ufe0f\U0001f000-\U0001faff]', ' ', 'g'))
$$"""


def upgrade() -> None:
    on_sqlite = op.get_bind().dialect.name == "sqlite"
    if not on_sqlite:
        op.execute(_WORDS_OF)
    for table, (columns, words) in _INDEXED.items():
        for statement in _sqlite(table, columns, words) if on_sqlite else _postgres(table, words):
            op.execute(statement)


def _sqlite(table: str, columns: str, words: str) -> list[str]:
    index = f"{table}_search"
    add = f"INSERT INTO {index}(rowid, words) VALUES (new.id, {words.format('new.')});"
    remove = (
        f"INSERT INTO {index}({index}, rowid, words) "
        f"VALUES ('delete', old.id, {words.format('old.')});"
    )
    return [
        # A prefix with no index of its own reads every match before it gives the first.
        f"CREATE VIRTUAL TABLE {index} USING fts5(words, content='', columnsize=0, detail=none, "
        "prefix='2 3 4 5 6 7 8', tokenize='unicode61 remove_diacritics 2')",
        f"INSERT INTO {index}(rowid, words) SELECT id, {words.format('')} FROM {table}",
        f"CREATE TRIGGER {index}_add AFTER INSERT ON {table} BEGIN {add} END",
        f"CREATE TRIGGER {index}_remove AFTER DELETE ON {table} BEGIN {remove} END",
        f"CREATE TRIGGER {index}_change AFTER UPDATE OF {columns} ON {table} "
        f"BEGIN {remove} {add} END",
    ]


def _postgres(table: str, words: str) -> list[str]:
    return [
        f"ALTER TABLE {table} ADD COLUMN {table}_search tsvector "
        f"GENERATED ALWAYS AS (strip(search_words({words.format('')}))) STORED",
        f"CREATE INDEX {table}_search_index ON {table} USING gin ({table}_search)",
    ]
