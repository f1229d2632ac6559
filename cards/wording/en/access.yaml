access.offer: "{{ names | listed('or') }} can grant it."
access.offer.l3: "Each use of it needs the approval of {{ names | listed('or') }}."
access.needs: >-
  {% for need in needs %}{% if "." in need %}{{ need | field_name }} ({{ need.split(".")[0] | entity_name }})
  {%- else %}every {{ need | entity_name }}{% endif %}{{ "" if loop.last else ", " }}{% endfor %}
access.title: "{{ name }} asks for access"
access.title.own: Your request for access
access.label.needs: To read
access.label.sentence: In order to ask
access.button.ask: Request access
access.button.grant_once: This query only
access.button.grant_timed: "For {{ hours }} h"
access.button.refuse_access: Refuse
access.button.revoke_access: Revoke
access.state.asked: "Waiting until {{ until }}"
access.state.once: "Granted by {{ name }}, for this query"
access.state.timed: "Granted by {{ name }}, until {{ until }}"
access.state.refused: "Refused by {{ name }}"
access.state.revoked: "Revoked by {{ name }}"
access.over: This has run out.
access.typed.asked: "Or type: approve {{ id }} / approve {{ id }} timed / reject {{ id }}"
access.typed.timed: "Or type: revoke {{ id }}"
access.sent: "Asked {{ names | listed('or') }} for access"
access.sent.then: Once it is granted, you get the answer without asking again.
access.already_asked: You have asked for this already.
access.nobody: Nobody can grant all that this needs. Access is only ever granted for reading.
access.unknown: There is no such request for access.
access.not_yours: This is not yours to decide.
access.asker_left: "{{ name }} no longer has access to Fenfu."
access.more_words: "Nothing was done, because of “{{ rest }}”. Type only the word and the id."
