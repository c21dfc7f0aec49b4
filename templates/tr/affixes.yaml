# Turkish: suffixes. A template has any one form of a suffix, with an apostrophe if the word before it may be a name or
# a number. A form that two suffixes share belongs to the first, so templates write the accusative as `'yı`, the
# genitive as `'nın` and the dative as `'ya`.
language: tr

harmony:
  back: a â ı o u û
  front: e i î ö ü
  a_ı: a â ı
  e_i: e i î
  o_u: o u û
  ö_ü: ö ü
sounds:
  vowel: a â e ı i î o ö u ü û
  voiceless: p ç t k f h s ş x
  # A name that ends in a possessive suffix takes an n before a case ending: "Taksim Meydanı'nda".
  compound:
    - ası esi ısı isi usu üsü ları leri oğlu
    - limanı meydanı garı oteli stadyumu merkezi mutfağı fırını sokağı bulvarı parkı evi köşkü konağı ocağı dükkanı
    - istasyonu terminali durağı okulu salonu restoranı sarayı yolu yokuşu treni ağacı

pronunciations:
  - [0 > sıfır, 1 > bir, 2 > iki, 3 > üç, 4 > dört, 5 > beş, 6 > altı, 7 > yedi, 8 > sekiz, 9 > dokuz]
  - [10 > on, 20 > yirmi, 30 > otuz, 40 > kırk, 50 > elli, 60 > altmış, 70 > yetmiş, 80 > seksen, 90 > doksan]
  - [00 > yüz, 000 > bin, 000000 > milyon, 000.000 > milyon, 000000000 > milyar, 000.000.000 > milyar]
  # The minutes of a full hour are not read.
  - [":00 >", ".00 >"]
  - [₺ > lira, $ > dolar, € > avro, £ > sterlin]
  # An abbreviation is read letter by letter.
  - [B > be, C > ce, Ç > çe, D > de, F > fe, G > ge, H > he, J > je, K > ke, L > le, M > me, N > ne, P > pe, Q > kü]
  - [R > re, S > se, Ş > şe, T > te, V > ve, W > ve, X > iks, Y > ye, Z > ze]
  # Loanwords that take front vowels, and an abbreviation that is read as a word.
  - [saat > saet, kemal > kemel, cemal > cemel, hilal > hilel, iptal > iptel, normal > normel, terminal > terminel]
  - [festival > festivel, istiklal > istiklel, hayal > hayel, kontrol > kontröl, alkol > alköl, ODTÜ > odtü]

affixes:
  apostrophe: [name: "~'", "~"]
  locative:
    - {"compound, back": ~nda, "compound, front": ~nde, "voiceless, back": ~ta, "voiceless, front": ~te, back: ~da, front: ~de}
  ablative:
    - {"compound, back": ~ndan, "compound, front": ~nden, "voiceless, back": ~tan, "voiceless, front": ~ten, back: ~dan, front: ~den}
  dative:
    - {"compound, back": ~na, "compound, front": ~ne, "vowel, back": ~ya, "vowel, front": ~ye, back: ~a, front: ~e}
    - &softening [~ak > ~ağ, ~ek > ~eğ, ~ık > ~ığ, ~ik > ~iğ, ~uk > ~uğ, ~ük > ~üğ, ~dört > ~dörd]
  accusative:
    - {"compound, a_ı": ~nı, "compound, e_i": ~ni, "compound, o_u": ~nu, "compound, ö_ü": ~nü}
    - {"vowel, a_ı": ~yı, "vowel, e_i": ~yi, "vowel, o_u": ~yu, "vowel, ö_ü": ~yü, a_ı: ~ı, e_i: ~i, o_u: ~u, ö_ü: ~ü}
    - *softening
  genitive:
    - {"vowel, a_ı": ~nın, "vowel, e_i": ~nin, "vowel, o_u": ~nun, "vowel, ö_ü": ~nün, a_ı: ~ın, e_i: ~in, o_u: ~un, ö_ü: ~ün}
    - *softening
  instrumental: [{"vowel, back": ~yla, "vowel, front": ~yle, back: ~la, front: ~le}]
  relative: ~ki
  # "500 liralık"
  measure: [{a_ı: ~lık, e_i: ~lik, o_u: ~luk, ö_ü: ~lük}]
  # "ayın 14'ünde"
  possessive_locative:
    - {"vowel, a_ı": ~sında, "vowel, e_i": ~sinde, "vowel, o_u": ~sunda, "vowel, ö_ü": ~sünde, a_ı: ~ında, e_i: ~inde, o_u: ~unda, ö_ü: ~ünde}
  it_is:
    - {"voiceless, a_ı": ~tır, "voiceless, e_i": ~tir, "voiceless, o_u": ~tur, "voiceless, ö_ü": ~tür, a_ı: ~dır, e_i: ~dir, o_u: ~dur, ö_ü: ~dür}
  i_am:
    - {"vowel, a_ı": ~yım, "vowel, e_i": ~yim, "vowel, o_u": ~yum, "vowel, ö_ü": ~yüm, a_ı: ~ım, e_i: ~im, o_u: ~um, ö_ü: ~üm}
  question: [{a_ı: ~ mı, e_i: ~ mi, o_u: ~ mu, ö_ü: ~ mü}]
  too: [{back: ~ da, front: ~ de}]

  # The endings of a task's `stem`. The plural imperative is written `yın`.
  can: [{"vowel, back": ~yabilir, "vowel, front": ~yebilir, back: ~abilir, front: ~ebilir}, &etmek ~et > ~ed]
  let_us: [{"vowel, back": ~yalım, "vowel, front": ~yelim, back: ~alım, front: ~elim}, *etmek]
  let_me: [{"vowel, back": ~yayım, "vowel, front": ~yeyim, back: ~ayım, front: ~eyim}, *etmek]
  i_will: [{"vowel, back": ~yacağım, "vowel, front": ~yeceğim, back: ~acağım, front: ~eceğim}, *etmek]
  imperative:
    - {"vowel, a_ı": ~yın, "vowel, e_i": ~yin, "vowel, o_u": ~yun, "vowel, ö_ü": ~yün, a_ı: ~ın, e_i: ~in, o_u: ~un, ö_ü: ~ün}
    - *etmek
