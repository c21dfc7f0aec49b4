# Simplified Mandarin Chinese: what the system says with any service, and how a goal reads.
language: zh

words:
  sorry: [抱歉, 不好意思, 很抱歉, {formal: [非常抱歉, 实在抱歉], friendly: 真不好意思}]
  is_that_right: [对吗？, 是这样吗？, 没问题吧？, {formal: [请问是否正确？, 您看对吗？, 请问信息是否无误？, 您看可以吗？], friendly: [对吧？, 没错吧？, 你看对不对？]}]
  let_me_check: ["跟{{ you }}确认一下", 我核对一下, 确认一下, {formal: [和您核对一下, 请您确认], friendly: 我跟你对一下}]
  confirm_lead: ["{{ you }}要", "{{ you }}是想", "好的，{{ you }}要", "{{ let_me_check }}：", "{{ let_me_check }}，{{ you }}要", "好的，{{ let_me_check }}："]
  for_you: ["帮{{ you }}", formal: 为您]

system:
  greeting: ["{{ you }}好！", "{{ you }}好。", friendly: [嗨！, 你好呀！]]
  welcome:
    - "{{ you }}好！有什么可以帮{{ you }}的？"
    - "{{ you }}好，需要我做点什么？"
    - formal: [您好，请问有什么可以帮您？, 您好，很高兴为您服务，请问您需要什么帮助？, 您好！请问您想办理什么？]
    - friendly: [嗨！有什么要帮忙的吗？, 你好呀，我在，有什么事尽管说。]
  request:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - went_well: "好的，{{ sentences }}"
    - went_well: "好的。{{ sentences }}"
    - went_well: "明白。{{ sentences }}"
    - "请告诉我{{ labels }}。"
    - "我还需要知道{{ labels }}。"
    - "formal, went_well": ["收到。{{ sentences }}", "麻烦您提供一下{{ labels }}。"]
    - "friendly, went_well": ["好嘞，{{ sentences }}", "跟我说一下{{ labels }}吧。"]
  count:
    - =1: ["只找到一个符合条件的。", "符合要求的只有一个。", "查到1个结果。"]
    - "{{ for_you }}找到{{ count.any }}个结果。"
    - "找到了{{ count.any }}个符合条件的。"
    - "一共有{{ count.any }}个选择。"
    - "符合要求的有{{ count.any }}个。"
    - "我查到了{{ count.any }}个。"
    - "有{{ count.any }}个可以选。"
    - formal: "共查询到{{ count.digits }}条结果。"
  offer:
    - "{{ entity }}怎么样？"
    - "{{ you }}看{{ entity }}怎么样？"
    - "我推荐{{ entity }}，{{ details }}。"
    - "{{ you }}可以考虑{{ entity }}，{{ details }}。"
    - "{{ entity }}挺不错的，{{ details }}。"
    - "{{ entity }}应该挺适合{{ you }}。"
    - "可以看看{{ entity }}，{{ details }}，{{ you }}觉得怎么样？"
    - "给{{ you }}推荐{{ entity }}。{{ sentences }}{{ you }}看合适吗？"
    - "{{ you }}看看这个：{{ details }}。"
    - "有一个可以考虑，{{ details }}。"
    - "{{ details }}，这个怎么样？"
    - "{{ you }}看看这个。{{ sentences }}"
  another:
    - "还有{{ entity }}，{{ details }}。"
    - "那{{ entity }}怎么样？"
    - "{{ you }}也可以考虑{{ entity }}，{{ details }}。"
    - "另一个选择是{{ entity }}，{{ details }}。"
    - "{{ entity }}也不错，{{ details }}。"
    - "要不看看{{ entity }}？"
    - "还有一个，{{ details }}。"
    - "再看看这个：{{ details }}。"
    - "还有一个选择。{{ sentences }}"
  choice: ["{{ you }}想选{{ options }}？", "{{ options }}，{{ you }}更喜欢哪个？", "{{ you }}看是选{{ options }}？", "{{ options }}，哪个更合适？", "{{ you }}更倾向于{{ options }}？"]
  offer_intent:
    - "要不要{{ task }}？"
    - "要不要我帮{{ you }}{{ task }}？"
    - "{{ you }}要不要现在{{ task }}？"
    - "需不需要{{ for_you }}{{ task }}？"
    - "我可以帮{{ you }}{{ task }}，需要吗？"
    - "需要{{ for_you }}{{ task.that }}吗？"
    - "{{ you }}要{{ task.that }}吗？"
    - "要我帮{{ you }}{{ task.that }}吗？"
    - "{{ you }}需要{{ task.bare }}吗？"
    - formal: ["请问是否需要为您{{ task }}？", "请问您需要{{ task.that }}吗？"]
    - friendly: "用不用我帮你{{ task }}？"
  confirm:
    - "{{ you }}要{{ task }}，{{ is_that_right }}"
    - "{{ you }}是想{{ task }}，{{ is_that_right }}"
    - "{{ let_me_check }}：{{ task }}，{{ is_that_right }}"
    - "{{ let_me_check }}，{{ you }}要{{ task }}，{{ is_that_right }}"
    - "好的，{{ let_me_check }}：{{ task }}。{{ is_that_right }}"
    - "我这就{{ for_you }}{{ task }}，可以吗？"
    - "那我帮{{ you }}{{ task }}，{{ you }}看可以吗？"
    - "{{ let_me_check }}：{{ list }}。{{ is_that_right }}"
    - formal: ["即将为您{{ task }}，请确认。", "请确认以下信息：{{ task }}。"]
    - friendly: "也就是{{ task }}，{{ is_that_right }}"
    - amended: ["那就改一下，{{ details }}，{{ is_that_right }}"]
    # For a service that was learned from seeds with no words for its task.
    - rare: "也就是{{ details }}，{{ is_that_right }}"
  success: [办好了。, 已经办好了。, "已经{{ for_you }}办妥了。", 好的，已经完成了。, "好了，已经{{ for_you }}处理好了。", {formal: [已为您办理成功。, 操作成功。], friendly: [搞定了！, 好啦，办妥了。]}]
  failure: ["{{ sorry }}，没有办成。", "{{ sorry }}，这次没能办理成功。", "{{ sorry }}，操作失败了。", "{{ sorry }}，没能{{ for_you }}办好。", "{{ sorry }}，这样办不了。"]
  counter_offer: ["换一下的话可以，{{ details }}，{{ you }}看行吗？", "要不改一下，{{ details }}，{{ you }}能接受吗？", "还有个方案：{{ details }}，可以吗？", "{{ details }}，这样是可以的，要改吗？"]
  no_result:
    - "{{ sorry }}，按这些条件没有找到结果：{{ details }}。"
    - "{{ sorry }}，{{ details }}，这样的没有找到。"
    - "{{ details }}，我按这个条件查过了，{{ sorry }}，没有合适的。"
    - "{{ sorry }}，没有找到符合条件的。"
    - "{{ sorry }}，没有查到相关结果。"
    - "{{ sorry }}，暂时没有合适的。"
  no_more: ["{{ sorry }}，没有其他选择了。", "{{ sorry }}，符合条件的就这些了。", "{{ sorry }}，暂时找不到别的了。", "{{ sorry }}，这已经是最后一个了。"]
  cant_help: ["{{ sorry }}，这个我帮不上忙。", "{{ sorry }}，这方面我帮不了{{ you }}。", "{{ sorry }}，这超出了我的能力范围。", formal: 很抱歉，我暂时无法提供这项服务。, friendly: 这个我可真不会，不好意思。]
  cant_understand: ["{{ sorry }}，我没听明白，能再说一遍吗？", "{{ sorry }}，刚才没听清，麻烦{{ you }}再说一次。", "我没太明白，{{ you }}能重复一下吗？", formal: 抱歉，我没有理解您的意思，请您再说一遍。, friendly: 没听懂，再说一遍好吗？]
  more:
    - "还有什么可以帮{{ you }}的吗？"
    - 还有其他需要吗？
    - 还需要别的帮助吗？
    - "{{ you }}还有别的事要办吗？"
    - 还有什么需要我做的吗？
    - "{{ you }}还有其他问题吗？"
    - formal: [请问还有什么可以帮您的吗？, 请问您还有其他需要吗？, 还有其他可以为您效劳的吗？]
    - friendly: [还有别的事吗？, 还有要帮忙的吗？]
  goodbye:
    - 再见！
    - went_well: 好的，再见。
    - "祝{{ you }}生活愉快，再见！"
    - "祝{{ you }}一切顺利！"
    - 有需要随时找我，再见。
    - "祝{{ you }}心情愉快，再见！"
    - formal: [期待再次为您服务，再见。, 欢迎您随时再来咨询，再见。, 祝您万事顺心，再见。]
    - friendly: [拜拜！, {went_well: 好嘞，下次见！}, 回见，有事再找我。]

goal:
  task: "{{ you }}想{{ task }}。"
  then: ["然后，{{ you }}想{{ task }}。", "接下来，{{ you }}想{{ task }}。"]
  any: "{{ you }}对{{ labels }}没有要求。"
  flexible: "必要时，{{ labels }}可以调整。"
  one_of: "如果不行，就换个条件：{{ details }}。"
  changes: "之后{{ you }}改变主意，提出新的要求：{{ details }}。"
  request: "请询问以下信息：{{ labels }}。"
