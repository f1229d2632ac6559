# Words that spell out several places. Those whose borders a company draws for itself, such as 华东, are not here.
江浙沪: 江苏, 浙江, 上海
江浙沪皖: 江苏, 浙江, 上海, 安徽
江浙: 江苏, 浙江
京津冀: 北京, 天津, 河北
京津: 北京, 天津
北上广: 北京, 上海, 广州
北上广深: 北京, 上海, 广州, 深圳
广深: 广州, 深圳
川渝: 四川, 重庆
云贵: 云南, 贵州
云贵川: 云南, 贵州, 四川
两广: 广东, 广西
两湖: 湖南, 湖北
东三省, 东北三省, 黑吉辽: 黑龙江, 吉林, 辽宁
陕甘宁: 陕西, 甘肃, 宁夏
港澳: 香港, 澳门
港澳台: 香港, 澳门, 台湾
