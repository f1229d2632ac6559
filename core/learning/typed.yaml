# What people type instead of pressing Right or Wrong.
right: 对, 对的, 对了, 正确, 没错, 答对了, 是对的, 结果对, 结果正确, 👍, right, correct, that's right, that is right, that's correct, looks right
wrong: 不对, 错, 错了, 不正确, 答错了, 结果不对, 数不对, 数据不对, 不是这个, 不是我要的, 👎, wrong, incorrect, not right, that's wrong, that is wrong, that's not right, not what i meant
# They add nothing to a mark.
courtesies: 啊, 呀, 吧, 哦, 谢谢, 嗯, thanks, thank you
# A correction opens with one of these, or with a wrong mark.
denials: 不是, 不, no, nope
# Before what was meant.
leads: 是, 应该是, 我是说, 我说的是, 我指的是, 我的意思是, 我要的是, 我问的是, 指的是, 就是, i meant, i mean, it's, it is, it should be, should be, that means, it means
# Between a word and its meaning, and before the word.
links: 就是, 是指, 指的是, 指的就是, 的意思是, 意思是, means, i mean, i meant, we mean, is short for, stands for, =
namings: 我说的, 我们说的, 这里的, by, when i say, when we say
# These link only after a naming: without one, the sentence is a question.
weak_links: 指, 是, is, are
# How the compiler is told that what follows corrects the last question.
correcting: {zh: "不对，", en: "correction, "}
