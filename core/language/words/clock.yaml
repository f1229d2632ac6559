# Words for times of day. A part of the day decides whether its hours are before or after noon.
parts:
  small_hours: 凌晨
  morning: 早上, 早晨, 清晨, 上午, 一早, 早, 今早, 明早, am, a.m., a.m, in the morning, morning, this morning
  midday: 中午, 正午
  afternoon: 下午, 午后, 傍晚, pm, p.m., p.m, in the afternoon, afternoon, this afternoon
  night: 晚上, 晚间, 夜里, 夜间, 半夜, 晚, 今晚, 今夜, 明晚, in the evening, evening, this evening, at night, night, tonight
# Parts of the day that name the day as well, by how many days ahead it is.
days_ahead:
  0: 今早, 今晚, 今夜, this morning, this afternoon, this evening, tonight
  1: 明早, 明晚
# Hours with a name of their own. 24 is the midnight that ends the day.
hours:
  12: noon, midday, 12 noon
  24: midnight, 12 midnight, 午夜
minutes_past:
  0: 整, 钟
  15: 一刻
  30: 半
  45: 三刻
minutes_before_hour:
  30: half past
  15: quarter past, a quarter past
  -15: quarter to, a quarter to
minute_units: 分钟, minute, minutes, min, mins
quarter_hour: 一刻钟, a quarter of an hour
