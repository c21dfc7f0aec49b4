# Simplified Mandarin Chinese: what is said with stateful services. A reason is a clause that can
# follow 因为. Several options are joined by 还是, so they stand only in a question.
language: zh

user:
  forgot:
    - "我不记得{{ labels }}了。"
    - "{{ labels }}我忘了。"
    - "我手头没有{{ labels }}。"
    - "{{ labels }}我找不到了。"
    - polite: "不好意思，{{ labels }}我记不清了。"
    - casual: "哎呀，{{ labels }}想不起来了。"
  clarify: ["{{ value }}。", "是{{ value }}。", "我说的是{{ value }}。", "我指的是{{ value }}。", "哦，是{{ value }}。", polite: "不好意思，是{{ value }}。"]
  insist:
    - 就不能通融一下吗？
    - 我真的很需要，帮我办一下吧。
    - 我明白，可我还是想办。
    - 真的没办法吗？再帮我试试吧。
    - polite: 能不能麻烦您破例一次？
    - casual: 哎呀，就这一次，帮我办了呗。

system:
  identify:
    - "请提供一下{{ labels }}，我{{ for_you }}查找账户。"
    - "为了找到{{ you }}的账户，我需要{{ you }}的{{ labels }}。"
    - "需要核实一下身份，请告诉我{{ you }}的{{ labels }}。"
    - formal: "麻烦您提供一下{{ labels }}，以便核实您的账户。"
    - friendly: "跟我说一下你的{{ labels }}吧，我找一下你的账户。"
  not_found: ["{{ sorry }}，系统里没有查到。", "{{ sorry }}，没有找到对应的记录。", "{{ sorry }}，这和我们的记录对不上。"]
  which: ["{{ you }}说的是{{ options }}？", "{{ you }}指的是{{ options }}？", "我查到不止一个，是{{ options }}？", formal: "请问是{{ options }}？"]
  options:
    - =1: ["目前可以选{{ options }}，{{ you }}看行吗？", "现在有{{ options }}，{{ you }}要吗？"]
    - "有几个可以选，{{ you }}要{{ options }}？"
    - "{{ you }}想选{{ options }}？"
    - "{{ options }}，{{ you }}看哪个合适？"
  refuse:
    - "{{ sorry }}，{{ reason }}，所以办不了。"
    - "{{ sorry }}，因为{{ reason }}，没办法{{ for_you }}办理。"
    - "{{ sorry }}，这个办不了，{{ reason }}。"
    - formal: "{{ sorry }}，由于{{ reason }}，无法为您办理。"
  hand_over: ["正在{{ for_you }}转接人工客服。", "已经{{ for_you }}转接了，人工客服马上就来。", "接下来由人工客服{{ for_you }}处理。"]

goal:
  otherwise: "如果不行，{{ you }}想{{ task }}。"
