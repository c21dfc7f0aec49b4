# Simplified Mandarin Chinese: what the user says with any service.
#
# The `default` form of a task is a verb phrase with no subject, which fits after 我想 and 帮我. Its
# details trail it after a comma: "订机票，{{ details }}". Punctuation always follows it, never a
# particle. The other forms are optional and have no details: `bare` is the verb phrase alone, so
# 吗 or 吧 may follow; `that` is the same, about what was just found; `want` fits only 我想, and `do`
# only 帮我. `plain` is the shortest name of the task, which fits after 不想. For a service's own
# `system.confirm`, `whole` names every slot in a sentence, and `listed` names them in a row.
#
# A slot's `phrase` is a fragment that can stand alone between commas: 两个人, 从北京出发.
language: zh

words:
  i_want: [我想, 我想, 我要, 我要, 我需要, 我打算, 我准备, {casual: [想, 我得]}]
  help_me: [帮我, 帮我, 麻烦帮我, "麻烦{{ you }}帮我", {polite: [请帮我, "请{{ you }}帮我", 劳驾帮我, 请帮忙, 麻烦帮忙], casual: [你帮我, 帮忙, 麻烦帮忙]}]
  # `can_you` needs a closing 吗, and `could_you` takes none.
  can_you: [能帮我, 可以帮我, "{{ you }}能帮我", "{{ you }}可以帮我", 能帮忙, {polite: [请问能帮我, 请问可以帮我, 能麻烦您帮我, 方便帮我]}]
  could_you: [能不能帮我, 可不可以帮我, "{{ you }}能不能帮我", 能不能帮忙, {polite: [能否帮我, 能不能麻烦您帮我, 可否帮我]}]
  will_that_do: [可以吗, 行吗, {casual: [行不行, 行不]}]
  i_ask: [请问, 请问, 我想问问，, 想问一下，, {polite: [麻烦问一下，, 请问一下，], casual: [问一下，, 我问一下，]}]
  "yes": [对, 对的, 是的, 是的, 没错, 嗯, {polite: 是, casual: [嗯嗯, 对对, 嗯对]}]
  # `no` also turns down another time or day. `not_right` only answers "is that right?".
  "no": [不, 不, 不行, 不，等一下, 不，先等等, {polite: [不好意思，不行, 不，请等一下], casual: [不不, 不行不行, 哎，不行]}]
  not_right: [不, 不对, 不是, 不对, 不太对, 等等，不对, {polite: [不好意思，不对, 抱歉，不太对], casual: [不对不对, 不是不是, 错了错了]}]
  no_need: [不用了, 不用了, 不用, 不需要了, {polite: 不必了, casual: [不用啦, 不了]}]
  no_more: [没有了, 没有了, 没了, 不用了, 暂时没有了, {polite: 没有其他需要了, casual: [没啦, 不用啦, 没别的了]}]
  ok: [好, 好的, 好的, 行, 可以, 嗯, {polite: 好的, casual: [好啊, 行啊, 好嘞, 好呀, 成]}]
  good: [不错, 挺好, 挺不错的, 很好, 还不错, 挺合适, 很不错, {polite: [很合适, 相当不错], casual: [蛮好的, 蛮不错的, 挺棒的]}]
  thanks: [谢谢, 谢谢, "谢谢{{ you }}", 多谢, 太感谢了, 感谢, {polite: [非常感谢, 十分感谢, 多谢您, 太谢谢您了], casual: [谢啦, 谢了, 谢谢啦, 多谢啦, 谢谢哈]}]
  other: [别的, 别的, 其他, 其他的]
  bye: [再见, 再见, {polite: [再会, 下次见], casual: [拜拜, 回见, 拜拜啦, 下次聊]}]
  all_right: [没问题, 没有问题, 都对, 都没错, 全对, 信息都对, 信息没问题, 没什么问题, 完全正确, 一项都没错, 信息都没问题, 跟我说的一样, {polite: [信息无误, 内容都正确], casual: [没毛病, 全都对, 妥妥的]}]
  go_ahead: [就这样吧, 就这么办, 就按这个来, 就这么定了, 确认吧, 我确认, 可以提交了, 直接办吧, 不用改了, 就照这个办, "{{ help_me }}办一下", 那就办吧, {polite: [请您办理吧, 请按这个安排], casual: [办吧, 安排吧, 赶紧办吧]}]
  take_it: [就这个吧, 就选这个, 就它了, 就要这个, 就定这个, 选它吧, 我选这个, 就这个好了]
  # `for_trouble` holds even when nothing got done.
  for_trouble: [辛苦了, "辛苦{{ you }}了", "麻烦{{ you }}了", "让{{ you }}费心了", {polite: [有劳了, 给您添麻烦了], casual: [辛苦啦, 麻烦你啦]}]
  kind_words: ["{{ for_trouble }}", "{{ for_trouble }}", "{{ for_trouble }}", "{{ for_trouble }}", 帮大忙了, "多亏了{{ you }}", 省了我不少事, 真是帮了大忙了, {polite: 您服务真周到, casual: [你太给力了, 真靠谱]}]
  hmm: [嗯，, 呃，, 哦，, 噢，, 嗯……, 我想想，, {casual: 那个，}]
  also: [另外，, 还有，, 还有件事，, 另外还有件事，, 接下来，, 再就是，, {polite: 还有一件事，, casual: [哦，还有，, 差点忘了，]}]

user:
  greeting: ["{{ you }}好。", "{{ you }}好！", "喂，{{ you }}好。", {polite: [您好，打扰一下。, 您好，打扰了。], casual: [嗨！, 嗨，你好。, 哈喽！, 你好呀！, 你好啊。, 你好，在吗？]}]

  intent:
    - "{{ i_want }}{{ task }}。"
    - "{{ i_want }}{{ task }}。"
    - "{{ i_want }}{{ task }}。"
    - "{{ help_me }}{{ task }}。"
    - "{{ help_me }}{{ task }}。"
    - "{{ help_me }}{{ task }}。"
    - "{{ help_me }}{{ task }}，{{ will_that_do }}？"
    - "{{ i_want }}{{ task }}，能帮个忙吗？"
    - "我想请{{ you }}帮我{{ task }}。"
    - "是这样，{{ i_want }}{{ task }}。"
    - "有件事想让{{ you }}帮忙，{{ i_want }}{{ task }}。"
    - "我这边需要{{ task }}。"
    - "{{ can_you }}{{ task.bare }}吗？"
    - "{{ can_you }}{{ task.bare }}吗？"
    - "{{ could_you }}{{ task.bare }}？"
    - "{{ help_me }}{{ task.bare }}吧。"
    - "{{ i_want }}{{ task.bare }}。"
    - "{{ you }}这儿可以{{ task.bare }}吗？"
    - "我想{{ task.want }}，{{ details }}。"
    - "我想{{ task.want }}，{{ details }}，能帮个忙吗？"
    - "{{ help_me }}{{ task.do }}，{{ details }}。"
    - "{{ can_you }}{{ task.do }}吗？"
    - lookup: "{{ i_want }}{{ task }}，{{ you }}帮我看看。"
    - search: ["{{ i_want }}{{ task }}，{{ you }}帮我看看。", "{{ i_want }}{{ task }}，麻烦{{ you }}帮忙找找。", "{{ i_want }}{{ task }}，{{ you }}这边能查到吗？"]
    - transaction: ["{{ i_want }}{{ task }}，麻烦{{ you }}办一下。", "{{ i_want }}{{ task }}，现在能办吗？", "{{ i_want }}{{ task }}，{{ you }}这边能办吗？"]
    - polite: ["想麻烦您帮我{{ task }}。", "不好意思，我想{{ task }}。", "请问能不能{{ task.bare }}？", "如果方便的话，请帮我{{ task }}。", "不知道您方不方便帮我{{ task.bare }}？"]
    - casual: ["{{ task }}。", "帮个忙，{{ task }}。", "那个，我想{{ task }}。", "帮我{{ task.bare }}呗。", "我正想{{ task.bare }}呢。"]
  next_intent:
    - "我还想{{ task }}。"
    - "我还要{{ task }}。"
    - "我还需要{{ task }}。"
    - "再帮我{{ task }}。"
    - "麻烦再帮我{{ task }}。"
    - "顺便帮我{{ task }}。"
    - "顺便再帮我{{ task }}，{{ will_that_do }}？"
    - "能不能再帮我{{ task.bare }}？"
    - "{{ also }}{{ i_want }}{{ task }}。"
    - "{{ also }}{{ i_want }}{{ task }}。"
    - "{{ also }}{{ help_me }}{{ task }}。"
    - "{{ also }}{{ help_me }}{{ task }}。"
    - "{{ also }}{{ could_you }}{{ task.bare }}？"
    - "现在{{ i_want }}{{ task }}。"
    - "{{ also }}{{ can_you }}{{ task.bare }}吗？"
    - "能再帮我{{ task.bare }}吗？"
    - "再帮我{{ task.bare }}吧。"
    - "我还想{{ task.want }}，{{ details }}。"
    - "{{ also }}{{ help_me }}{{ task.do }}，{{ details }}。"
    - polite: ["还得麻烦您帮我{{ task }}。", "还有一件事要麻烦您，我想{{ task }}。"]
    - casual: ["我还得{{ task }}。", "顺手帮我{{ task.bare }}呗。"]
  follow_intent:
    - "{{ i_want }}{{ task }}。"
    - "{{ help_me }}{{ task }}。"
    - "那就帮我{{ task }}。"
    - "那我想{{ task }}。"
    - "{{ could_you }}{{ task.bare }}？"
    - "{{ help_me }}{{ task }}，{{ will_that_do }}？"
    - "接下来{{ help_me }}{{ task }}。"
    - "现在就帮我{{ task }}。"
    - "{{ i_want }}{{ task.that }}，{{ details }}。"
    - "{{ help_me }}{{ task.that }}，{{ details }}。"
    - "{{ help_me }}{{ task.that }}吧，{{ details }}。"
    - "那就{{ task.that }}吧，{{ details }}。"
    - "{{ can_you }}{{ task.that }}吗？"
    - "现在可以{{ task.that }}吗？"
    - "直接帮我{{ task.bare }}吧。"
    - casual: "帮我{{ task.that }}呗，{{ details }}。"
  retry:
    - "那再试一次，{{ help_me }}{{ task }}。"
    - "那重新帮我{{ task }}。"
    - "这样的话，{{ i_want }}{{ task }}。"
    - "那{{ could_you }}{{ task.bare }}？"
    - "真可惜。那再帮我{{ task }}。"
    - "那我换一下，{{ help_me }}{{ task }}。"
    - "那再帮我试试吧。{{ sentences }}"
    - "麻烦{{ you }}再试一次。{{ sentences }}"

  answer:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ hmm }}{{ sentences }}"
    - "{{ hmm }}{{ sentences }}"
    - "{{ hmm }}{{ sentences }}"
    - "{{ details }}。"
    - "{{ details }}。"
    - "{{ hmm }}{{ details }}。"
    - search: ["{{ details }}，{{ you }}帮我找找。", "{{ details }}，有合适的吗？"]
    - transaction: ["{{ details }}，{{ you }}记一下。", "{{ details }}，麻烦记一下。"]
  instead:
    - "那{{ details }}呢？"
    - "要不这样，{{ details }}。"
    - "那换一下，{{ details }}。"
    - "那这样吧，{{ details }}。"
    - "这样啊。{{ sentences }}"
    - "那我改一下。{{ sentences }}"
    - search: ["那换个条件，{{ details }}，有吗？", "那{{ details }}，这样有没有？"]
    - transaction: ["那{{ details }}，{{ will_that_do }}？", "那改一下，{{ details }}，这样能办吗？"]
  amend:
    - "{{ no }}，{{ details }}。"
    - "{{ no }}，{{ details }}。"
    - "{{ no }}，改一下，{{ details }}。"
    - "{{ no }}，{{ help_me }}改一下，{{ details }}。"
    - "{{ no }}，我想改一下，{{ details }}，{{ will_that_do }}？"
    - "{{ no }}，换一下，{{ details }}。"
    - "{{ no }}，{{ details }}，按这个来。"
    - "{{ no }}，{{ details }}，其他不变。"
    - "等等，不行，{{ details }}。"
    - "不行，要改一下，{{ details }}。"
    - "不，我改主意了，{{ details }}。"
    - "不，还是改一下吧，{{ details }}。"
    - "这样不太合适，{{ details }}。"
    - "{{ no }}。{{ sentences }}"
    - "{{ no }}，{{ sentences }}"
    - "{{ no }}，有个地方要改。{{ sentences }}"
    - "不，先等一下。{{ sentences }}"
    - "不行，计划有变。{{ sentences }}"
    - "不，我又想了想。{{ sentences }}"
    - "这样不行。{{ sentences }}"
    - "先别确认，我要改一下。{{ sentences }}"
    - polite: ["不好意思，这样不行，麻烦您改一下，{{ details }}。", "抱歉，这样不太合适。{{ sentences }}"]
    - casual: ["别别别，{{ details }}。", "不了不了，{{ sentences }}", "先别办，{{ details }}。"]
  change:
    - "还有{{ other }}选择吗？{{ details }}。"
    - "换一个吧，{{ details }}。"
    - "{{ help_me }}换一个，{{ details }}。"
    - "{{ help_me }}再找找别的，{{ details }}。"
    - "我想看看别的，{{ details }}。"
    - "{{ details }}，有没有{{ other }}选择？"
    - "改一下，{{ details }}，还有别的吗？"
    - "换个条件再找找，{{ details }}。"
    - "我改主意了，{{ details }}，再帮我找一个。"
    - "{{ could_you }}重新找一个？{{ details }}。"
    - "要不看看别的吧，{{ details }}。"
    - "有没有别的？{{ sentences }}"
    - "还有{{ other }}推荐吗？{{ sentences }}"
    - "再看看别的吧。{{ sentences }}"
    - "{{ can_you }}换一个吗？{{ sentences }}"
    - "{{ help_me }}重新找找。{{ sentences }}"
    - "我想换一个。{{ sentences }}"
    - "{{ sentences }}还有{{ other }}选择吗？"
    - "{{ sentences }}{{ help_me }}再找找别的。"
    - "{{ sentences }}能另外推荐一个吗？"
    - polite: ["不好意思，我想再看看其他的，{{ details }}。", "麻烦您另外找一个。{{ sentences }}"]
    - casual: ["换个别的呗，{{ details }}。", "还有啥别的？{{ sentences }}"]
  alternatives:
    - "还有{{ other }}选择吗？"
    - "有没有{{ other }}选择？"
    - "还有{{ other }}推荐吗？"
    - "{{ i_ask }}还有别的吗？"
    - "{{ help_me }}再找找别的。"
    - "{{ help_me }}换一个。"
    - "{{ help_me }}看看还有没有别的。"
    - "{{ can_you }}换一个吗？"
    - "{{ can_you }}再找一个吗？"
    - "{{ could_you }}再推荐一个？"
    - "{{ could_you }}看看{{ other }}选择？"
    - 还有别的吗？
    - 还有其他的吗？
    - 除了这个还有什么？
    - 除此之外还有哪些？
    - 再推荐一个吧。
    - 换一个看看。
    - 我想再看看别的。
    - 我想多比较一下，还有别的吗？
    - 有没有类似的？
    - 还有什么可以选的？
    - 其他的呢？
    - 再说一个我听听。
    - 先看看还有什么别的。
    - 有备选的吗？
    - polite: [麻烦您再介绍一个。, 不知道还有没有其他选项？, 方便再推荐一个吗？]
    - casual: [还有呢？, 下一个。, 还有啥？, 换一个呗。, 再来一个。, 还有别的没？]
  decline:
    - 不，这个不要。
    - 这个我不太喜欢。
    - 这个不太合适。
    - 这个就算了。
    - 不，这不是我想要的。
    - 这个不行。
    - 不太想选这个。
    - 我对这个没什么兴趣。
    - polite: [不好意思，这个不太适合我。, 抱歉，这个我不考虑。]
    - casual: [不要这个。, 这个不咋样。]

  request:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ i_ask }}{{ sentences }}"
    - "{{ i_ask }}{{ sentences }}"
    - "顺便问一下，{{ sentences }}"
    - "我想了解一下，{{ sentences }}"
    - "能告诉我{{ labels }}吗？"
    - "我想知道{{ labels }}。"
    - "{{ help_me }}查一下{{ labels }}。"
    - "麻烦把{{ labels }}告诉我。"
  select:
    - "听起来{{ good }}。"
    - "听着{{ good }}。"
    - "这个{{ good }}。"
    - "感觉{{ good }}。"
    - "我觉得{{ good }}。"
    - "看起来{{ good }}，就它了。"
    - "{{ good }}，就这个吧。"
    - "这个{{ good }}，我喜欢。"
    - "{{ ok }}，就这个。"
    - "{{ ok }}，就这个吧。"
    - "{{ ok }}，就选这个。"
    - "{{ ok }}，就它了。"
    - "{{ ok }}，这个{{ good }}。"
    - "{{ ok }}，这个适合我。"
    - "{{ ok }}，我就要这个。"
    - "{{ ok }}，这个就行。"
    - "{{ ok }}，{{ take_it }}。"
    - "这个{{ good }}，{{ take_it }}。"
    - "听起来{{ good }}，{{ take_it }}。"
    - "感觉{{ good }}，{{ take_it }}。"
    - "{{ ok }}，我觉得{{ good }}。"
    - 这个可以。
    - 这个正合我意。
    - 正是我想找的。
    - 这个正合适。
    - 这个我挺满意的。
    - 那就这个吧。
    - 太好了，就选它。
    - 这个符合我的要求。
    - polite: [这个很合我的心意。, 就按您推荐的来吧。, 您推荐的这个很好。]
    - casual: [就它吧。, 这个行。, 可以可以，就这个。, 不错不错。, 听你的，就这个。]
  settle:
    - "{{ ok }}，那就刚才那个吧。"
    - 那就选最后那个吧。
    - 既然这样，就刚才那个好了。
    - 好吧，刚才那个也行。
    - "那还是选{{ you }}刚才说的那个吧。"
    - 那刚才那个也可以，就它了。
  choose:
    - "{{ value }}吧。"
    - "就{{ value }}吧。"
    - "我选{{ value }}。"
    - "选{{ value }}好了。"
    - "{{ value }}听起来{{ good }}。"
    - "我觉得{{ value }}{{ good }}。"
    - "还是{{ value }}吧。"
    - "我更倾向于{{ value }}。"
    - "那就{{ value }}。"
  acknowledge: ["{{ ok }}，知道了。", "{{ ok }}，我知道了。", "{{ ok }}，了解了。", "{{ ok }}，清楚了。", 好的。, 明白了。, 了解。, 收到。, 哦，知道了。, 那我心里有数了。, 跟我想的差不多。, 好，我记下了。]

  affirm:
    - "{{ yes }}。"
    - "{{ yes }}。"
    - "{{ yes }}，就是这样。"
    - "{{ yes }}，就这样。"
    - "{{ yes }}，没问题。"
    - "{{ yes }}，都对。"
    - "{{ yes }}，可以。"
    - "{{ yes }}，确认。"
    - "{{ yes }}，就这么办。"
    - "{{ yes }}，就按这个来。"
    - "{{ yes }}，是这样的。"
    - "{{ yes }}，一点不差。"
    - "{{ yes }}，{{ you }}记得没错。"
    - "{{ yes }}，我就是这个意思。"
    - "{{ yes }}，{{ help_me }}办一下吧。"
    - "{{ yes }}，{{ all_right }}。"
    - "{{ yes }}，{{ all_right }}。"
    - "{{ yes }}，{{ all_right }}！"
    - "{{ yes }}，{{ go_ahead }}。"
    - "{{ yes }}，{{ go_ahead }}。"
    - "{{ ok }}，{{ go_ahead }}。"
    - "{{ ok }}，{{ all_right }}。"
    - "{{ all_right }}，{{ go_ahead }}。"
    - "{{ all_right }}，{{ go_ahead }}。"
    - "{{ yes }}，{{ all_right }}，{{ go_ahead }}。"
    - "{{ yes }}，{{ all_right }}，{{ go_ahead }}。"
    - "我看过了，{{ all_right }}。"
    - "核对过了，{{ all_right }}，{{ go_ahead }}。"
    - "{{ all_right }}。"
    - "{{ ok }}，没问题。"
    - "{{ ok }}，就这么定了。"
    - "{{ ok }}，我确认。"
    - 确认。
    - 没问题。
    - polite: [是的，信息无误。, 是的，请您办理吧。, 没有问题，确认无误。, 正是这样。]
    - casual: [对对对。, 没毛病。, 妥了，就这样。, 就是这样，办吧。]
  accept:
    - "{{ ok }}，这样也行。"
    - "{{ ok }}，那就改成这样吧。"
    - "{{ ok }}，就按{{ you }}说的来。"
    - 也可以。
    - 也行，就这样吧。
    - 好吧，那就这么改。
    - 没问题，这样我也方便。
  cancel:
    - 不，先别办了。
    - 不了，我改主意了。
    - "不，{{ help_me }}取消吧。"
    - "{{ no_need }}，还是取消吧。"
    - 不，我想了想还是算了。
    - 不，这次先不办了。
    - 还是不要了。
  refuse: [不行，这样我不方便。, 不了，那就算了。, 那不行，我安排不开。, 恐怕不行。, 不，这样不合适。, "{{ no_need }}，这样对我不合适。", 那就不要了。]
  accept_intent:
    - "{{ ok }}。"
    - "{{ ok }}，{{ help_me }}{{ task }}。"
    - "{{ ok }}，{{ i_want }}{{ task }}。"
    - "要的，{{ help_me }}{{ task }}。"
    - "对，我正想{{ task }}。"
    - "{{ ok }}，那就{{ task }}。"
    - "{{ ok }}，{{ help_me }}{{ task.that }}吧，{{ details }}。"
    - "{{ ok }}，那就{{ task.that }}吧。"
    - "{{ ok }}，{{ details }}。"
    - "{{ ok }}，{{ details }}。"
    - "要的，{{ details }}。"
    - "需要，{{ details }}。"
    - "{{ ok }}，正好需要。"
    - "{{ ok }}，现在就办吧。"
    - "{{ ok }}，交给{{ you }}了。"
    - "{{ ok }}，我正有这个打算。"
    - 要的。
    - 需要。
    - 当然要。
    - 嗯，要的。
    - 那太好了。
    - polite: [好的，请您安排吧。, 那再好不过了。, 好的，请帮我办一下。]
    - casual: [要要要。, 好啊好啊。, 那当然。, 行，那就办吧。]
  decline_intent:
    - "{{ no_need }}。"
    - "{{ no_need }}，以后再说。"
    - "{{ no_need }}，我再想想。"
    - "{{ no_need }}，我只是先了解一下。"
    - "{{ no_need }}，回头我自己来。"
    - "{{ no_need }}，现在还不着急。"
    - "{{ no_need }}，我还没决定。"
    - "我暂时还不想{{ task.plain }}。"
    - "我还没想好要不要{{ task.plain }}，先不用了。"
    - "不，我现在不打算{{ task.plain }}。"
    - "不急着{{ task.plain }}，以后再说。"
    - 暂时不用。
    - 先不用了。
    - 现在还不需要。
    - 先不了，我再考虑考虑。
    - 这次就不用了。
    - 下次再说吧。
    - 先等等，晚点再说。
    - 先不要，我得跟人商量一下。
    - polite: [暂时不麻烦您了。, 目前还没有这个需要。]
    - casual: [不了不了。, 先不急。, 不用，我就随便看看。]
  give_up:
    - 算了，不弄了。
    - 还是算了吧。
    - transaction: 这件事就不办了。
    - search: [算了，不找了。, 我先不找了。]
    - 算了，我自己想办法吧。
    - 先不弄了，以后再说。
    - polite: [不好意思，这次就先算了。]
    - casual: [太麻烦了，不弄了。, 算了算了，不折腾了。]
  repeat: [我再说一遍。, 那我重复一下。, 我重新说一下。, 那我再说一次。, 我再说一次：, 我刚才说的是：]
  correction: ["{{ wrong }}，不对，{{ right }}", "{{ wrong }}，哦不，{{ right }}", "{{ wrong }}，说错了，{{ right }}", "{{ wrong }}，啊不，{{ right }}"]

  thanks:
    - "{{ thanks }}。"
    - "{{ thanks }}！"
    - "好的，{{ thanks }}。"
    - "好，{{ thanks }}！"
    - "{{ thanks }}，辛苦了。"
    - "{{ thanks }}，帮大忙了。"
    - "{{ thanks }}，麻烦{{ you }}了。"
    - "{{ thanks }}，让{{ you }}费心了。"
    - "辛苦{{ you }}了，{{ thanks }}。"
    - "麻烦{{ you }}了，{{ thanks }}！"
    - "谢谢{{ you }}的帮助。"
    - "谢谢{{ you }}帮忙。"
    - "真是太谢谢{{ you }}了。"
    - "{{ thanks }}，{{ kind_words }}。"
    - "{{ thanks }}，{{ kind_words }}！"
    - "{{ kind_words }}，{{ thanks }}。"
    - "{{ kind_words }}，{{ thanks }}！"
    - "好的，{{ thanks }}，{{ kind_words }}。"
    - "太好了，{{ thanks }}！"
    - 多谢帮忙。
    - polite: [非常感谢您的帮助。, 有劳您了，谢谢。, 多谢您帮忙。, 您服务真周到，谢谢。]
    - casual: [谢谢啊。, 多谢多谢！, 辛苦啦，谢谢！, 谢了哈。, 感谢感谢。]
  nothing_else:
    - "{{ no_more }}，{{ thanks }}。"
    - "{{ no_more }}，{{ thanks }}！"
    - "{{ no_more }}，就这些，{{ thanks }}。"
    - "别的没什么了，{{ thanks }}。"
    - "{{ no_more }}，{{ thanks }}，辛苦了。"
    - "{{ no_more }}，麻烦{{ you }}了，{{ thanks }}。"
    - "{{ no_more }}，谢谢{{ you }}的帮助。"
    - "{{ no_more }}，谢谢{{ you }}帮忙。"
    - "{{ no_more }}，今天多谢{{ you }}了。"
    - "{{ thanks }}，{{ no_more }}。"
    - "{{ no_more }}，{{ thanks }}，{{ for_trouble }}。"
    - "{{ no_more }}，{{ for_trouble }}，{{ thanks }}！"
    - "{{ no_more }}，就这点事，{{ thanks }}。"
    - "没别的事了，{{ thanks }}。"
    - "暂时不需要了，{{ thanks }}。"
    - "别的不用了，{{ thanks }}。"
    - "目前没有了，{{ thanks }}！"
    - "应该没有了，{{ thanks }}。"
    - "我没有其他问题了，{{ thanks }}。"
    - "一时想不到别的了，{{ thanks }}。"
    - "{{ thanks }}，别的就不用了。"
    - polite: [不用再麻烦您了，非常感谢。, 没有了，谢谢您这么耐心。]
    - casual: [没了没了，谢啦。, 没啥了，多谢！, 没事了，谢谢哈。]
  goodbye:
    - "{{ bye }}。"
    - "{{ bye }}！"
    - "那就这样，{{ bye }}。"
    - "先这样吧，{{ bye }}。"
    - "今天就到这儿，{{ bye }}。"
    - "我先去忙了，{{ bye }}。"
    - "那我先走了，{{ bye }}！"
    - "有需要再找{{ you }}，{{ bye }}。"
    - "回头再联系，{{ bye }}。"
    - 那就先这样。
    - 今天就先到这里吧。
    - 那我先下了。
    - "下次有事再找{{ you }}。"
    - polite: [那就不打扰您了，再见。, 祝您工作顺利，再见。, 您先忙，再见。]
    - casual: [先撤了，拜拜。, 回头聊。, 走啦，拜拜。]

slot:
  phrase:
    - "{{ label }}是{{ value }}"
    - "at_least, number": "{{ label }}不低于{{ value }}"
    - "at_least, money": "{{ label }}不低于{{ value }}"
    - "at_least, date": "{{ label }}不早于{{ value }}"
    - "at_least, time": "{{ label }}不早于{{ value }}"
    - "at_most, number": "{{ label }}不超过{{ value }}"
    - "at_most, money": "{{ label }}不超过{{ value }}"
    - "at_most, date": "{{ label }}不晚于{{ value }}"
    - "at_most, time": "{{ label }}不晚于{{ value }}"
  tell:
    - "{{ phrase }}。"
    - "asked, text": ["{{ value }}。", "{{ value }}。", "是{{ value }}。", "{{ value }}吧。"]
    - "asked, identifier": ["{{ value }}。", "是{{ value }}。"]
    - "asked, category": ["{{ value }}。", "{{ value }}吧。", "就{{ value }}吧。", "{{ value }}就行。", "{{ value }}好了。", "选{{ value }}吧。"]
    - "asked, number": "{{ value.digits }}。"
    - "asked, money": ["{{ value }}。", "{{ value }}吧。", "{{ value }}就行。", "就{{ value }}吧。"]
    - "asked, date": ["{{ value }}。", "{{ value }}。", "{{ value }}吧。", "就{{ value }}吧。", "{{ value }}好了。", "{{ value }}，{{ will_that_do }}？"]
    - "asked, time": ["{{ value }}。", "{{ value }}。", "{{ value }}吧。", "就{{ value }}吧。", "{{ value }}好了。", "{{ value }}，{{ will_that_do }}？"]
  any:
    - "{{ label }}无所谓。"
    - "{{ label }}不限。"
    - "我对{{ label }}没有要求。"
    - "{{ label }}方面怎么都行。"
    - asked: [都行。, 都可以。, 无所谓。, 随便，都行。, 没什么要求。, 我没什么讲究。, 我都行。, 怎么都行。, 没有特别的偏好。, "都可以，{{ you }}看着办。"]
  ask:
    - "请告诉我{{ label }}。"
    - "麻烦{{ you }}说一下{{ label }}。"
    - search: "{{ you }}对{{ label }}有什么要求？"
    - text: "请问{{ label }}是什么？"
    - identifier: "请问{{ label }}是多少？"
    - category: "{{ label }}{{ you }}想选哪一种？"
    - number: "请问{{ label }}是多少？"
    - money: "请问{{ label }}是多少？"
    - date: "请问{{ label }}是哪天？"
    - time: "请问{{ label }}是几点？"
    - yes_no: "{{ label }}方面，{{ you }}有什么要求？"
  question:
    - "能告诉我{{ label }}吗？"
    - text: "{{ label }}是什么？"
    - category: "{{ label }}是什么？"
    - identifier: "{{ label }}是多少？"
    - number: "{{ label }}是多少？"
    - money: "{{ label }}是多少？"
    - date: "{{ label }}是哪天？"
    - time: "{{ label }}是几点？"
    - yes_no: "{{ label }}方面是什么情况？"
  answer: ["{{ label }}是{{ value }}。", formal: "{{ label }}为{{ value }}。", yes_no: "{{ phrase }}。", "asked, identifier": "是{{ value }}。", "asked, category": "是{{ value }}。"]
  entry: ["{{ label }}为{{ value }}", yes_no: "{{ phrase }}", at_least: "{{ phrase }}", at_most: "{{ phrase }}"]
