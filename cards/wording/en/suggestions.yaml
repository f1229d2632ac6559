suggest.count: "{{ entity }} count"
suggest.count_in_period: "{{ entity }} count this year"
suggest.count_by: "{{ entity }} count by {{ field }}"
suggest.top: "Which {{ entity }} has the highest {{ field }}?"
