# Chinese: reactions to what has just happened, guesses, and requests that are out of scope.
language: zh

user:
  reaction:
    - failed:
        - 太可惜了。
        - 真遗憾。
  too_expensive:
    - 太贵了，有没有便宜一点的？
    - 这超出我的预算了，还有更便宜的吗？
    - 我不想花这么多钱，有价格低一些的吗？
    - 有没有更实惠的选择？
  guess:
    - category:
        - "{{ label }}是{{ value }}吗？"
        - "{{ label }}是不是{{ value }}？"
    - money:
        - 贵吗？
        - 价格高不高？
        - 价格实惠吗？
  # The template without a topic is used only if the schema deals with every topic.
  other:
    - 对了，能把服务条款寄一份给我吗？
    - =hours: 对了，你们客服几点上班？
    - =complaint: 我要投诉上次的服务。
    - =person: 能帮我转人工客服吗？
    - =app:
        - 对了，你们的网站我登录不上，能帮我看看吗？
        - "有没有可以自己{{ task }}的手机应用？"
    - =contact_details: 我换手机号了，能帮我更新一下吗？
    - =mailing_list: 能别再给我发推广短信了吗？
    - =jobs: 对了，你们现在招人吗？
    - =cancel: 对了，能把我上周提交的申请取消吗？
    - =refund: 上次好像扣了我两次钱，能退款吗？
    - =invoice: 能给我开一下上个月的发票吗？
    - =discount: 我的优惠码用不了，能帮我查一下吗？

system:
  reaction:
    - thanked:
        - 不客气。
        - 不用谢。
        - 应该的。
    - declined:
        - 没关系。
        - 没问题。
    - failed:
        - 抱歉没能帮上忙。
        - "给{{ you }}添麻烦了。"
  right_guess:
    - 是的。
    - 对。
  wrong_guess:
    - 不是。
  no_cheaper:
    - "{{ sorry }}，没有找到更便宜的了。"
    - "{{ sorry }}，这已经是我找到的最低价了。"
