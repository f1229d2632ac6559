# Each scale: the adjectives for more and for less, and the nouns of the fields they measure, likeliest first.
amounts:
  - more: 贵, 昂贵, 值钱, 高价, expensive, costly, pricey, dear
    less: 便宜, 廉价, 实惠, 低价, cheap, inexpensive, affordable
    of: 价格, 单价, 售价, price, unit price, 原值, 费用, cost, fee, 租金, rent, 金额, amount
  - more: 重, 沉, heavy
    less: 轻, light, lightweight
    of: 重量, 体重, 毛重, 净重, weight, mass
  - more: 老, 年长, 年老, old, elderly, elder
    less: 年轻, 年幼, young, youthful
    of: 年龄, age
  - more: 高, tall
    less: 矮
    of: 身高, 高度, height, 海拔, elevation, altitude, 楼层, floors
  - more: 长, long, lengthy
    less: 短, short, brief
    of: 长度, length, 时长, duration, 天数, days, minutes, 距离, distance, height
  - more: 宽, wide, broad
    less: 窄, narrow
    of: 宽度, width
  - more: 深, deep
    less: 浅, shallow
    of: 深度, depth
  - more: 厚, thick
    less: 薄, thin
    of: 厚度, thickness
  - more: 大, big, large, huge
    less: 小, small, tiny
    of: 金额, amount, 规模, size, 面积, area, surface area, 容量, capacity, 总额, total, 体积, volume
  - more: 宽敞, spacious, roomy
    of: 面积, area, 容量, capacity
  - more: 远, far, distant
    less: 近, near, close
    of: 距离, 里程, distance, mileage
  - more: 快, fast, quick, speedy
    less: 慢, slow
    of: 速度, 时速, speed, velocity
  - more: 久
    of: 时长, 天数, 工龄, duration, days, tenure
  - more: populous, populated, crowded
    of: 人口, population
  - more: dense
    less: sparse
    of: 密度, density
  - more: 富, 富有, 有钱, rich, wealthy
    less: 穷, poor
    of: 资产, 净资产, net worth, wealth, 余额, balance, 收入, income, earnings
  - more: 赚钱, 挣钱, profitable, lucrative
    less: unprofitable
    of: 利润, 毛利, profit, gross profit, margin
  - more: 畅销, 好卖, 热销, 热卖, best-selling, bestselling, top-selling
    less: 滞销, 难卖, worst-selling
    of: 销量, units sold, 数量, quantity, 销售额, sales
  - more: 热门, 火, 受欢迎, popular
    less: 冷门, unpopular
    of: 热度, popularity, 销量, 浏览量, views, 票数, votes
  - more: valuable
    of: 价值, value, 金额, amount, worth
  - more: 高薪, well-paid, high-paid, highly paid
    less: 低薪, low-paid
    of: 工资, salary
  - more: 好, 优秀, good
    less: 差, bad
    of: 评分, rating, 成绩, 分数, score, 绩效, performance
  - more: 满意, satisfied, happy
    less: dissatisfied, unhappy
    of: 满意度, satisfaction, 评分, rating
  - more: 资深, senior, experienced
    less: junior, inexperienced
    of: 工龄, tenure, years of service, 经验, experience
  - more: 热, 暖和, hot, warm
    less: 冷, cold, cool
    of: 温度, 气温, temperature
  - more: 潮湿, humid, wet
    less: 干燥, dry
    of: 湿度, humidity, 降水量, rainfall, precipitation
  - more: powerful, strong
    less: weak
    of: 功率, 马力, power, horsepower, strength
  - more: 耗油, 费油
    less: 省油
    of: 油耗, fuel consumption
  - more: efficient, economical
    less: inefficient
    of: 效率, efficiency, mpg
  - more: 危险, risky
    less: 安全, safe
    of: 风险, 风险分, risk, risk score
  - more: 难, difficult, hard
    less: 容易, easy
    of: 难度, difficulty
# "more" is later.
dates:
  - more: 年轻, 年幼, young, youthful
    less: 年长, 年老, elderly, elder
    of: 出生日期, 生日, birth date, date of birth, birthday, 出生年份, birth year
  - less: 老, old
    of: 出生日期, birth date, date of birth, birth year, 成立日期, founded, 创建时间, created, 日期, date, 年份, year
  - more: 新, new, recent, fresh
    less: 旧
    of: 创建时间, created, 日期, date, 入职日期, hire date, 发布日期, release date, 年份, year
  - more: 晚, 迟, late
    less: 早, early
    of: 日期, date, 时间, time, 创建时间, created, 年份, year
  - more: junior
    less: 资深, senior, long-serving
    of: 入职日期, hire date, start date
