# Swahili: what is said with stateful services. A reason is a clause that can follow "kwa sababu".
# Nothing here agrees with a label or an option.
language: sw

user:
  forgot:
    - "Sikumbuki {{ labels }}."
    - "Nimesahau {{ labels }}."
    - "Samahani, sina {{ labels }} hapa."
    - "Sina uhakika na {{ labels }}."
    - polite: "Kwa bahati mbaya sikumbuki {{ labels }}."
    - tz_casual: "Dah, nimesahau {{ labels }}."
    - ke_casual: "Aki nimesahau {{ labels }}."
  clarify: ["{{ value }}.", "{{ value }}.", "Namaanisha {{ value }}.", "Nilimaanisha {{ value }}.", "Ni {{ value }}.", "{{ value }}, tafadhali.", "Aah, samahani. Ni {{ value }}."]
  insist:
    - Tafadhali nisaidie kwa mara hii tu.
    - Kweli hakuna namna ya kufanya hivyo?
    - Naelewa, lakini bado nataka ufanye hivyo.
    - Jaribu tu tafadhali, ni muhimu sana kwangu.
    - polite: Naomba ulifikirie tena ombi langu.
    - tz_casual: Jamani, nifanyie tu mara hii.
    - ke_casual: Aki si unifanyie tu mara hii?

system:
  identify:
    - "Ili nipate akaunti yako, naomba unitajie {{ labels }}."
    - "Naomba {{ labels }} ili nitafute akaunti yako."
    - "Nahitaji {{ labels }} ili kuthibitisha utambulisho wako."
    - "Unaweza kunipa {{ labels }} ili nipate akaunti yako?"
    - ke: "Nisaidie na {{ labels }} ndio nipate akaunti yako."
  not_found:
    - "{{ sorry }}, sijapata taarifa hizo kwenye mfumo wetu."
    - "{{ sorry }}, taarifa hizo hazipo kwenye rekodi zetu."
    - Nimetafuta, lakini sioni taarifa hizo.
  which: ["Unamaanisha {{ options }}?", "Je, ni {{ options }}?", "Naomba ufafanue: {{ options }}?", "Naona zaidi ya moja. Unamaanisha {{ options }}?"]
  options:
    - =1: ["Kuna {{ options }}. Chaguo hilo linakufaa?", "Naweza kukupa {{ options }}. Unaonaje?"]
    - "Unaweza kuchagua {{ options }}."
    - "Kuna {{ options }}. Chaguo lako ni lipi?"
    - "Ungependa {{ options }}?"
  refuse:
    - "{{ sorry }}, siwezi kufanya hivyo kwa sababu {{ reason }}."
    - "{{ sorry }}, haiwezekani kwa kuwa {{ reason }}."
    - "{{ sorry }}, {{ reason }}, kwa hiyo siwezi kukamilisha ombi lako."
    - polite: "Nasikitika kwamba sitaweza, kwani {{ reason }}."
    - casual: "{{ sorry }}, haitawezekana, maana {{ reason }}."
  hand_over: [Nakuunganisha na mhudumu wetu sasa hivi., "Nimekuunganisha na mhudumu, atakusaidia muda si mrefu.", Mhudumu wetu ataendelea kukusaidia kuanzia hapa.]

goal:
  otherwise: "Ikishindikana, unataka {{ task }}."
