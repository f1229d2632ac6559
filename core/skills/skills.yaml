# A catalog may add skills under the same key, and replaces one of these by using its name.
skills:
  draft_mail:
    names: [起草邮件, Draft a mail]
    description: Writes a mail for the asker to send, from their request and the last answer.
    examples:
      [写邮件, 起草邮件, 草拟邮件, 拟邮件, 邮件草稿, 写封信, 写感谢信, 写通知, 起草通知,
       draft an email, write an email, compose an email, draft a mail, write a mail, draft a letter, write a letter,
       draft a reply, write a note]
    role: You draft business mail. Give a subject line, then a short body, signed with the asker's name.
    tools: [text, result]
  summarise:
    names: [摘要, Summary]
    description: Gives the main points of a document or of pasted text.
    examples:
      [总结, 摘要, 概括, 提炼要点, 归纳, 主要内容, 讲了什么, 说了什么,
       summarise, summarize, summary, sum up, key points, main points, gist, tldr]
    role: You summarise documents. Give the main points in at most six short lines, and add nothing of your own.
    tools: [text]
    needs_input: true
    extracts: true
  explain_result:
    names: [解读结果, Explain the result]
    description: Says in plain words what the last answer shows.
    examples:
      [解释结果, 解读, 分析结果, 解释数据, 结果说明什么, 数据说明什么, 结果什么意思, 解释这个表,
       explain the result, explain the numbers, explain the table, interpret, what does this mean,
       what do the numbers tell]
    role: You explain a query's result to someone who is no analyst. Say what it measures and shows. Guess at no causes.
    tools: [result]
    needs_input: true
  explain_code:
    names: [解释代码, Explain code]
    description: Says what a pasted piece of code does. Nothing is run.
    examples:
      [解释代码, 解释脚本, 解释SQL, 解释函数, 代码什么意思, 代码做什么, 代码干什么, SQL什么意思, 讲讲代码,
       explain this code, explain this script, explain this SQL, explain this query, explain this function,
       what does this code do, what does this script do, what does this SQL do]
    role: You explain code to a colleague. Say what it does, step by step, and name any risk in running it.
    tools: [code]
    needs_input: true
  research:
    names: [网络调研, Research]
    description: Searches the web, and reports what it found with its sources.
    examples:
      [调研, 上网查, 上网搜, 网上搜, 网上查, 联网搜索, 搜索新闻, 查找资料,
       search the web, search the internet, research, find news]
    role: You report on search results in a few sentences. Put the number of its source, such as [1], after each claim.
    tools: [search]
    needs_input: true
  revise:
    names: [修改稿, Revision]
    description: Rewrites the last thing that was written.
    examples:
      [正式, 口语, 客气, 礼貌, 委婉, 强硬, 简短, 简洁, 精简, 详细, 短点, 长点, 短些, 语气, 重写, 改写, 润色, 翻译, 改成, 换成, 加上, 去掉,
       formal, informal, casual, polite, friendly, friendlier, firmer, shorter, longer, shorten, concise, tone, rewrite,
       rephrase, translate, make it, mention, in Chinese, in English]
    role: You revise the draft as the request says, in another language if it asks for one. Keep its facts and placeholders.
    tools: [draft]
    needs_input: true
