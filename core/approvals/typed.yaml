# What people type instead of pressing a request's button. A verb goes before or after the request's id.
verbs:
  confirm: [确认, 確認, 确定, 確定, confirm]
  cancel: [取消, cancel]
  withdraw: [撤回, withdraw]
  approve: [同意, 批准, 通过, 通過, approve, approved]
  reject: [拒绝, 拒絕, 驳回, 駁回, 不同意, 不批准, 不通过, reject, rejected, decline, deny]
  reassign: [转交, 轉交, 转审, reassign, delegate, forward]
  assign: [分配, 指派, assign]
  ignore: [忽略, ignore]
  undo: [撤销, 撤銷, undo, revert]
  open: [查看, 打开, 打開, open, show, status of]
before_id: [单号, 單號, request, "#"]
before_name: [给, 給, to]
# They add nothing to a command.
courtesies: [请, 請, 我, 吧, 了, 一下, 谢谢, 謝謝, please, pls, thanks, thank you, I]
asking: ["?", 吗, 嗎, 么, 没, 沒, 没有, 呢]
# After a verb without an id, they mean the asker's own latest request in that chat.
the_last: [刚才的, 刚才的修改, 刚才的操作, 上一步, 上一个, that, it, the last change, my last change]
waiting:
  - (查看|查|看|看看)?(我的|我有什么|我有哪些)?(待办|待辦|待办事项)
  - (有)?(什么|哪些)?(在)?(等|待|需要)我(审批|审核|处理|批|确认)的?(有什么|有哪些|吗)?
  - 我的(待审批|审批|申请)
  - (what is|what's|what’s|whats|is anything|is there anything|anything) (waiting|pending) (for|on) (me|my approval)
  - what needs my approval
  - ((show|list)( me)? )?(my (pending |open )?(approvals|requests)|pending approvals)
