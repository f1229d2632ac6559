suggest.count: "一共有多少{{ entity }}"
suggest.count_in_period: "今年有多少{{ entity }}"
suggest.count_by: "按{{ field }}统计{{ entity }}的个数"
suggest.top: "{{ field }}最高的5个{{ entity }}"
