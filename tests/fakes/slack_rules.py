"""Block Kit as the independent `slackblocks` library judges it, with the few rules that it lacks."""

import slackblocks as kit


def check_message(text, blocks):
    assert text and len(text) <= 4000, "a message needs a text of at most 4,000"
    kit.Message(channel="C1", text=text, blocks=[_block(block) for block in blocks] or None)
    assert sum(map(len, texts(blocks))) <= 12_000, "the message is too long"
    tables = [block for block in blocks if block["type"] == "table"]
    assert len(tables) <= 1 and sum(map(len, texts(tables))) <= 10_000, "too much table"
    assert all(len({len(row) for row in table["rows"]}) == 1 for table in tables), "ragged rows"
    assert all(texts(blocks)), "empty text"


def check_view(view):
    labels = {name: _text(view[name]) for name in ("title", "submit", "close")}
    blocks = [_block(block) for block in view["blocks"]]
    kit.ModalView(blocks=blocks, private_metadata=view["private_metadata"], callback_id=view["callback_id"], **labels)


def parts(drawn):
    """Every object inside."""
    if isinstance(drawn, dict):
        yield drawn
    for child in drawn.values() if isinstance(drawn, dict) else drawn if isinstance(drawn, list) else ():
        yield from parts(child)


def texts(drawn):
    return [part["text"] for part in parts(drawn) if isinstance(part.get("text"), str)]


def _block(block):
    match block["type"]:
        case "header":
            assert block["text"]["type"] == "plain_text"
            return kit.HeaderBlock(_text(block["text"]))
        case "section":
            return kit.SectionBlock(_text(block["text"]))
        case "context":
            return kit.ContextBlock([_text(element) for element in block["elements"]])
        case "rich_text":
            return kit.RichTextBlock([_rich(element) for element in block["elements"]])
        case "table":
            rows = [[_cell(cell) for cell in row] for row in block["rows"]]
            return kit.TableBlock(rows, [kit.ColumnSettings(**settings) for settings in block["column_settings"]])
        case "data_visualization":
            return kit.DataVisualizationBlock(block["title"], _chart(block["chart"]))
        case "image":
            return kit.ImageBlock(alt_text=block["alt_text"], slack_file=kit.SlackFile(None, block["slack_file"]["id"]))
        case "actions":
            assert len({element["action_id"] for element in block["elements"]}) == len(block["elements"])
            return kit.ActionsBlock([_control(element) for element in block["elements"]])
        case "input":
            line = kit.PlainTextInput(block["element"]["action_id"])
            return kit.InputBlock(_text(block["label"]), line, block_id=block["block_id"])
    raise AssertionError(f"unknown block {block['type']}")


def _text(text):
    return kit.Markdown(text["text"]) if text["type"] == "mrkdwn" else kit.PlainText(text["text"])


def _rich(element):
    kind = {"rich_text_section": kit.RichTextSection, "rich_text_preformatted": kit.RichTextCodeBlock}[element["type"]]
    return kind([kit.RichText(span["text"], **span.get("style", {})) for span in element["elements"]])


def _cell(cell):
    return kit.RawText(cell["text"]) if cell["type"] == "raw_text" else _rich(cell["elements"][0])


def _chart(chart):
    if chart["type"] == "pie":
        return kit.PieChart([kit.ChartSegment(**segment) for segment in chart["segments"]])
    series = [kit.DataSeries(one["name"], [kit.DataPoint(**point) for point in one["data"]]) for one in chart["series"]]
    return {"bar": kit.BarChart, "line": kit.LineChart}[chart["type"]](series, kit.AxisConfig(**chart["axis_config"]))


def _control(element):
    if element["type"] == "button":
        return kit.Button(
            _text(element["text"]), element["action_id"], value=element["value"], style=element.get("style")
        )
    groups = [kit.OptionGroup(_text(group["label"]), _options(group)) for group in element.get("option_groups", [])]
    options = _options(element) or None
    return kit.StaticSelectMenu(
        element["action_id"], options, groups or None, placeholder=_text(element["placeholder"])
    )


def _options(holder):
    return [kit.Option(_text(option["text"]), option["value"]) for option in holder.get("options", [])]
