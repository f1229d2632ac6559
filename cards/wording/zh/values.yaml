value.yes: "是"
value.no: "否"
list.and: "{{ items | join('、') }}"
list.or: "{% for item in items %}{{ '' if loop.first else '或' if loop.last else '、' }}{{ item }}{% endfor %}"
