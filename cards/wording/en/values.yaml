value.yes: "Yes"
value.no: "No"
list.and: "{% for item in items %}{{ '' if loop.first else ' and ' if loop.last else ', ' }}{{ item }}{% endfor %}"
list.or: "{% for item in items %}{{ '' if loop.first else ' or ' if loop.last else ', ' }}{{ item }}{% endfor %}"
