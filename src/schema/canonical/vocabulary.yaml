# The word lists that are used to read the cells of a table.

# Cells that mean "no value" in any column, as programs write them. Letter case counts.
placeholders: ["--", "---", "–", "—", "−", "...", "…", ".", "??", "???", "\\N", "<NA>", "NaN", "nan", "NaT", "N.A.", "n.a.", "(blank)", "(null)", "<null>", "undefined",
  "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!", "#NA", "#NV", "#WERT!", "#N/D", "#Н/Д"]
# Cells that mean "no value" among numbers, dates, times, codes or yes/no, but may be a name among text.
missing: [na, nan, none, nil, unknown, missing, blank, empty, not available, not applicable, no data, tbd, tba, tbc, n.a, n/d, n.d., nd, n/c, nc, s/o, s/d, s/n,
  k.a., k. a., n.v., unbekannt, inconnu, desconocido, sin datos, desconhecido, sconosciuto, onbekend, brak, b/d, b.d., yok, н/д, нет данных, неизвестно,
  tidak ada, hakuna, không có, 无, 無, 暂无, 未知, 不明, なし, 없음, ไม่มี, غير متوفر, نامشخص]

# Patterns for the label of a row of totals. A word of `total` may also be a name, but a word of `subtotal` never is.
total: 'totals?|totale|totali|totales|totaux|totaal|totalt|sum|summe|summa|suma|soma|somme|gesamt|insgesamt|razem|łącznie|ogółem|celkem|spolu|összesen|yhteensä|i alt|ukupno|toplam|σύνολο|итого|всего|сумма|разом|усього|всього|общо|jumlah|jumla|tổng|cộng|รวม|कुल|योग|মোট|மொத்தம்|ድምር|المجموع|مجموع|الإجمالي|الاجمالي|إجمالي|جمع|סה["״]כ|计|計|계|all|overall|average|avg|mean|durchschnitt|mittelwert|moyenne|promedio|média|среднее|平均|평균'
subtotal: 'grand total|sub[ -]?totals?|sous[ -]total|total g[eé]n[eé]ral|total geral|totale (generale|complessivo)|subtotale|subtotaal|eindtotaal|(zwischen|gesamt|end)summe|gesamtergebnis|suma końcowa|(genel|ara) toplam|общий итог|промежуточный итог|tổng cộng|jumla kuu|รวมทั้งหมด|รวมทั้งสิ้น|جمع کل|合计|总计|小计|共计|合計|総計|總計|小計|합계|총계|소계'

# The names of a column that gives each row's currency.
currency_columns: [currency, currency code, ccy, währung, devise, moneda, moeda, valuta, waluta, валюта, mata uang, sarafu, 货币, 通貨, العملة]
# Each currency's code, with its signs and abbreviations. Several currencies may share a sign.
currencies: {
  AED: [Dh, Dhs, د.إ, درهم], AFN: [؋], AMD: [֏], AOA: [Kz], ARS: [$, AR$], AUD: [$, A$, AU$], AZN: [₼], BAM: [], BDT: [৳, Tk, টাকা],
  BGN: [лв], BHD: [BD, د.ب, دينار], BIF: [FBu], BOB: [Bs], BRL: [R$], BWP: [], BYN: [Br, руб], CAD: [$, C$, CA$], CDF: [FC], CHF: [Fr, SFr],
  CLP: [$], CNY: [¥, ￥, CN¥, RMB, 元], COP: [$], CRC: [₡], CZK: [Kč], DKK: [kr], DOP: [$, RD$], DZD: [DA, د.ج, دج, دينار], EGP: [£, E£, LE, ج.م, جنيه],
  ETB: [Br, Birr, ብር], EUR: [€], GBP: [£], GEL: [₾], GHS: [₵, GH₵, GH¢], GNF: [FG], GTQ: [Q], HKD: [$, HK$, 元], HNL: [], HUF: [Ft], IDR: [Rp],
  ILS: [₪, NIS], INR: [₹, ₨, Rs, रु, रू], IQD: [د.ع, دينار], IRR: [﷼, ریال, ريال], IRT: [تومان], ISK: [kr], JMD: [$, J$], JOD: [JD, د.أ, دينار], JPY: [¥, ￥, JP¥, 円],
  KES: [KSh, KShs, Sh, Shs, /=], KGS: [сом], KHR: [៛], KRW: [₩, ￦, 원], KWD: [KD, د.ك, دينار], KZT: [₸, тг], LAK: [₭], LBP: [ل.ل], LKR: [₨, Rs, රු, /=], LYD: [د.ل, دينار],
  MAD: [DH, Dhs, د.م, درهم], MDL: [lei], MGA: [Ar], MKD: [ден], MMK: [Ks], MNT: [₮], MUR: [₨, Rs], MWK: [MK], MXN: [$, MX$], MYR: [RM], MZN: [MT], NAD: [$, N$],
  NGN: [₦, N], NOK: [kr], NPR: [₨, Rs, रु, रू], NZD: [$, NZ$], OMR: [ر.ع, ريال], PEN: [S/], PHP: [₱, P], PKR: [₨, Rs], PLN: [zł, zl], PYG: [₲, Gs], QAR: [QR, ر.ق, ريال],
  RON: [lei], RSD: [din, дин], RUB: [₽, руб, р], RWF: [FRw, RF], SAR: [﷼, SR, ر.س, ريال], SEK: [kr], SGD: [$, S$], SOS: [Sh, /=], THB: [฿, บาท], TND: [DT, د.ت, دينار],
  TRY: [₺, TL], TWD: [$, NT$, 元], TZS: [TSh, TShs, Sh, Shs, /=], UAH: [₴, грн], UGX: [USh, UShs, Sh, Shs, /=], USD: [$, US$], UYU: [$], UZS: [сум, сўм], VES: [Bs],
  VND: [₫, đ, VNĐ], XAF: [FCFA, CFA, F CFA], XOF: [FCFA, CFA, F CFA], ZAR: [R], ZMW: [ZK]}
# In these currencies `6.200` has no fraction, and in those of `three_decimals` it has one.
no_decimals: [BIF, CLP, COP, GNF, HUF, IDR, IRR, IRT, ISK, JPY, KHR, KRW, LAK, MGA, PYG, RWF, UGX, UZS, VND, XAF, XOF]
three_decimals: [BHD, JOD, KWD, LYD, OMR, TND]
# Words that multiply the number before them. They are not units.
multipliers: [k, mn, bn, mio, mil, mln, mrd, tsd, hundred, thousand, million, millions, billion, dozen, lakh, lakhs, lac, cr, crore, rb, ribu, jt, juta, tr, triệu,
  nghìn, ngàn, tys, тыс, млн, млрд, 千, 万, 萬, 億, 亿, 万円, 万元, 千円, 천, 만, 만원, ألف, هزار, مليون, میلیون]

# If the words of a slot's name match this pattern, its dates are in the past.
past: 'birth|\bborn\b|\bdob\b|founded|established|\bsince\b|\bhired?\b|joined|geburt|naissance|nacimiento|nascimento|nascita|lahir|рожден'
