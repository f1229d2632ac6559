"""Money that was received leaves out the payments that failed."""

from core.compiler.bind.state import Binding, Item
from core.compiler.grammar import nouns
from core.language.normalise import fold
from core.plan import query as q


def leave_out_failures(binding: Binding) -> None:
    schema, root = binding.schema, binding.root
    verb = next((phrase for phrase in binding.sentence if phrase.is_one_of("came_in")), None)
    if not verb or not any(p.kind == "measure" and p.sense and not p.route for p in binding.figures):
        return
    for name in schema.called(root, "status")[:1]:
        field = schema.field(root, name)
        failed, arrived = (
            tuple(code for code, labels in field.codes.items() if any(fold(own) in nouns(kind) for own in labels))
            for kind in ("fell_through", "went_through")
        )
        is_said = any(p.sense and not p.route and (p.sense.field == name or p.sense.where) for p in binding.things)
        if failed and arrived and not is_said:
            values = tuple(int(code) if field.type == "integer" else code for code in arrived)
            binding.items.append(Item(None, (), q.OneOf(of=q.ref(name), values=values)))
