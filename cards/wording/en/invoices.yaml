invoice.part: "{{ {'number': 'number', 'date': 'date', 'buyer': 'buyer', 'seller': 'seller', 'net': 'net amount', 'tax': 'tax', 'total': 'total'}[part] }}"
invoice.witness: "{{ {'printed': 'the print', 'qr': 'the QR code', 'words': 'the amount in words', 'sum': 'net plus tax'}[witness] }}"
invoice.parts: "{% for part, text in read.items() %}{{ words('invoice.part', part=part) | capitalize }}: {{ text }}{% if part == 'total' and currency %} {{ currency }}{% endif %}{{ between if not loop.last }}{% endfor %}"
invoice.checks: >-
  {% if agreeing | length > 1 %}The total agrees in {% for each in agreeing %}{{ words('invoice.witness', witness=each) }}{{ '. ' if loop.last else ' and ' if loop.revindex == 2 else ', ' }}{% endfor %}{% elif agreeing
  %}Nothing else on the invoice confirms the total, so compare it. {% endif
  %}{% if unchecked %}No QR code confirms the number, so compare it with the invoice. {% endif
  %}{% if unsure %}Not read for certain: {% for each in unsure %}{{ words('invoice.part', part=each) }}{{ '.' if loop.last else ', ' }}{% endfor %}{% endif %}
invoice.read: "From the invoice. {{ words('invoice.parts', read=read, currency=currency, between=' · ') }}\n{{ words('invoice.checks', agreeing=agreeing, unchecked=unchecked, unsure=unsure) | trim }}"
invoice.found: |-
  This is an invoice.
  {{ words('invoice.parts', read=read, currency=currency, between='\n') }}
  {{ words('invoice.checks', agreeing=agreeing, unchecked=unchecked, unsure=unsure) | trim }}
  {% if again %}{{ words(again.key, **again['values']) }}
  {% endif %}{{ 'What shall I do with it?' if can_record else 'There is nowhere that you may record it. An admin can set that up under `invoices` in the catalog.' }}
invoice.none: "I found no invoice in {{ name or 'that picture' }}. Send the PDF, or a sharp photo of the whole invoice."
invoice.several: "That is more than one invoice. Send them one at a time."
invoice.one_place: "An invoice goes into one place. Which is it to be?"
invoice.left: "Nothing was recorded."
invoice.ask.missing: "I could not find the invoice's {{ words('invoice.part', part=part) }}. Please type it{{ ', as 2026-06-30' if part == 'date' }}."
invoice.ask.unconfirmed: "I am not sure that I read the invoice's {{ words('invoice.part', part=part) }} right. If it is this, press it. If not, type it."
invoice.ask.ambiguous: "The invoice's {{ words('invoice.part', part=part) }} can be read in more than one way. Which is it?"
invoice.ask.conflict: >-
  The invoice's {{ words('invoice.part', part=part) }} is in doubt:
  {% for witness, text in witnesses.items() %}{{ words('invoice.witness', witness=witness) }} gives {{ text }}{{ '.' if loop.last else ', ' }}{% endfor %}
  Press the right one, or type it.
invoice.ask.negative: "The invoice's total is not above zero, so it may be a credit note. Press the amount to record it anyway, or type another."
invoice.ask.currency: "The invoice is in {{ currency }}, and amounts here are in {{ ours }}. Type its {{ words('invoice.part', part=part) }} in {{ ours }}."
invoice.ask.said: "You said {{ said }}, {% if read %}and the invoice's {{ words('invoice.part', part=part) }} is {{ read }}{% else %}which I could not confirm on the invoice{% endif %}. Which shall I record?"
invoice.party.printed: "{% if printed %}The invoice's {{ words('invoice.part', part=part) }} is {{ printed }}{% else %}I could not read the invoice's {{ words('invoice.part', part=part) }}{% endif %}"
invoice.party.differs: "{{ words('invoice.party.printed', part=part, printed=printed) }}. Record it for {{ record }}{% if word != record %} (“{{ word }}”){% endif %}?"
invoice.party.unknown: "{{ words('invoice.party.printed', part=part, printed=printed) }}, and I do not know “{{ word }}”. Which {{ entity | entity_name }} is it for?"
invoice.party.which: "{{ words('invoice.party.printed', part=part, printed=printed) }}. Which {{ entity | entity_name }} is that?"
invoice.party.nobody: "{{ words('invoice.party.printed', part=part, printed=printed) }}{% if printed %}, which is like no {{ entity | entity_name }} that you can see{% endif %}. Say “record this invoice for”, and the {{ entity | entity_name }}'s name."
invoice.party.alike: "{{ printed }} on the invoice is taken to be {{ record }}."
change.note.invoice_party: "{{ words('invoice.party.printed', part=part, printed=printed) }}. The asker chose {{ record }}."
change.note.invoice_given: "The asker gave the {{ words('invoice.part', part=part) }} as {{ given }}. {% if read %}The invoice was read as {{ read | listed('or') }}.{% else %}It could not be read from the invoice.{% endif %}"
change.note.invoice_part: "This is the invoice's {{ words('invoice.part', part=part) }}, as the asker wanted."
change.note.invoice_dissent: "Check the {{ words('invoice.part', part=part) }}: {{ words('invoice.witness', witness=witness) }} was read as {{ read }}."
change.note.invoice_again: "Possible duplicate: an invoice with this number has been entered before{% if request %}, in request {{ request }}{% endif %}."
change.note.invoice_alike: "Possible duplicate: a nearly identical picture with the same total has been entered before{% if request %}, in request {{ request }}{% endif %}."
model.install.ocr: "I cannot read pictures or scans yet. An admin needs to install Fenfu's ocr extra: pip install '.[ocr]' in Fenfu's folder. An invoice as its original PDF works now."
model.install.voice: "I cannot listen to recordings yet. An admin needs to install Fenfu's voice extra: pip install '.[voice]' in Fenfu's folder. Please type it for now."
model.unavailable.ocr: "The models that read pictures could not be loaded. An admin can see why with: fenfu models"
model.unavailable.voice: "The speech model could not be loaded, so please type it. An admin can see why with: fenfu models"
speech.go_ahead: "If I heard right, press it and I will go ahead. If not, say it again or type it."
