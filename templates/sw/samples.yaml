# Swahili: names for slots of which the seeds show only a few values.
language: sw
samples:
  place: [Dar es Salaam, Dodoma, Arusha, Mwanza, Mbeya, Morogoro, Tanga, Moshi, Tabora, Kigoma, Iringa, Mtwara, Lindi,
    Songea, Musoma, Bukoba, Shinyanga, Singida, Sumbawanga, Njombe, Babati, Geita, Kahama, Bagamoyo, Kibaha, Korogwe,
    Lushoto, Pangani, Ifakara, Kilosa, Masasi, Tunduma, Makambako, Mpanda, Kasulu, Nzega, Tarime, Bunda, Kondoa, Karatu,
    Tukuyu, Kyela, Mafinga, Handeni, Zanzibar, Wete, Mkoani, Makunduchi, Chake Chake, Kilwa Masoko, Kilwa Kivinje,
    Mto wa Mbu, Mbamba Bay, Usa River, Boma Ng'ombe, Homa Bay, Athi River, Ongata Rongai, Mtito Andei, Mai Mahiu,
    Nairobi, Mombasa, Kisumu, Nakuru, Eldoret, Malindi, Lamu, Kilifi, Thika, Nyeri, Machakos, Garissa, Kakamega, Kitale,
    Kericho, Naivasha, Nanyuki, Meru, Embu, Voi, Kisii, Bungoma, Isiolo, Murang'a, Kampala, Entebbe, Jinja, Mbarara,
    Fort Portal, Kigali, Bujumbura, Goma, Bukavu, Lubumbashi, Kisangani, Uvira, London, Paris, Berlin, Roma, Moscow,
    Istanbul, New York, Washington, Toronto, Dubai, Abu Dhabi, Maskati, Makka, Yerusalemu, Kairo, Addis Ababa,
    Mogadishu, Lusaka, Maputo, Johannesburg, Cape Town, Lagos, New Delhi, Beijing]
  person: [Juma, Baraka, Hamisi, Musa, Daudi, Rashidi, Salimu, Omari, Yohana, Bakari, Faraji, Athumani, Emanueli,
    Shabani, Kamau, Otieno, Petro, Idi, Selemani, Jabiri, Amina, Neema, Rehema, Zawadi, Asha, Mwajuma, Halima, Zuhura,
    Upendo, Fatuma, Subira, Mariamu, Saida, Tatu, Wanjiru, Akinyi, Eliza, Pendo, Mwanaidi, Zainabu, Abdala Mfinanga,
    Baraka Mwakalinga, Charles Massawe, Daudi Kimaro, Elias Mushi, Faraji Kombo, Godfrey Lyimo, Hamisi Mbwana,
    Issa Ngonyani, Juma Mhando, Kassim Makame, Lucas Shirima, Musa Kilonzo, Nasoro Chande, Omari Mgaya, Paulo Sanga,
    Rajabu Msuya, Saidi Kipingu, Tumaini Mollel, Yusufu Mdoe, Zuberi Kondo, Amani Mwaipopo, Boniface Mutua,
    Dennis Ochieng, Erasto Komba, Festo Mahenge, Gideon Kiprono, Haruna Mrisho, Isaya Laizer, Joseph Kariuki,
    Khalfani Simba, Laurenti Mapunda, Martin Wekesa, Nuhu Magesa, Peter Njoroge, Ramadhani Mtili, Samweli Masanja,
    Thabiti Faki, Vitalis Onyango, Yahaya Mkumbo, Agnes Temba, Bahati Mwakyusa, Catherine Mrema, Devota Nyoni,
    Esta Kavishe, Fatuma Mzee, Grace Wambui, Halima Kibwana, Imani Urassa, Jamila Khamis, Khadija Mwinyimvua,
    Lucy Achieng, Mwanahawa Shomari, Neema Minja, Pili Matata, Rehema Kisanga, Salma Mndeme, Tabu Maganga, Upendo Swai,
    Veronika Haule, Witness Tarimo, Zuhura Kingazi, Asha Mwalimu, Beatrice Nekesa, Dorcas Chebet, Eunice Muthoni,
    Furaha Mbilinyi, Gladys Mwende, Husna Bakari, Irene Kessy, Joyce Malisa, Latifa Abeid, Mercy Atieno, Nuru Mponda,
    Prisca Luoga, Rukia Athumani, Sikudhani Ally, Tausi Mohamedi, Winfrida Mboya, Zawadi Charo]
  title: [Mawimbi, Nisubiri, Kivuko, Machweo, Tutaonana, Umechelewa, Manyunyu, Kibatari, Nikumbuke, Mapambazuko,
    Kitendawili, Usiondoke, Ukungu, Nimerudi, Mnong'ono, Kiangazi, Njiapanda, Tulizana, Mwangwi, Hujambo,
    Barua Iliyopotea, Kahawa Chungu, Mgeni Wetu, Safari Ndefu, Mwavuli Mwekundu, Moyo Mzito, Jirani Mpya, Siku Saba,
    Operesheni Kipanga, Chumba 614, Rudi Kesho, Nipe Muda, Ahadi Tupu, Daraja Bovu, Kwaheri Kiangazi, Mlango Uliofungwa,
    Cheza Taratibu, Ndoto Zetu, Usiku Mfupi, Nyayo Mchangani, Taa Bandarini, Mvua Ikikatika, Mjomba Matata,
    Sauti Gizani, Pete Bandia, "Nani Kabisha?", Tuko Njiani, "Lala, Mwanangu", Mashua Tatu, Penzi Sokoni, Upepo wa Kusi,
    Siri ya Mvuvi, Chumvi na Karafuu, Barua kwa Zuhura, Treni ya Alfajiri, Kivuli cha Mwembe, Wimbo wa Kivukoni,
    Urithi wa Babu, Mji Bila Saa, Kabla ya Masika, Redio ya Bibi, Harufu ya Mvua, Mpangaji wa Tisa, Njia ya Mkato,
    Macho ya Bahari, Baiskeli ya Baba, Chini ya Mbuyu, Ngoma za Usiku, Kisiwa cha Ukungu, Harusi ya Ghafla,
    Bado Nakungoja Pwani, Salamu Kutoka Ujiji, Mimi na Mwezi, Usizime Taa Yangu, Fundi wa Ndoto, Dirisha la Bluu,
    Kanga ya Mama, Deni la Zamani, Mwisho wa Reli, Vikombe Viwili Mezani, Basi la Mwisho Kijijini, Nyumba Kando ya Mto,
    Tiketi Mbili za Kigoma, Usiku Saba Bila Mwezi, Ningoje Chini ya Mnazi, Siku Mji Ulipolala Mapema,
    Hadithi za Mlinzi wa Usiku, Mtu Aliyeuza Kivuli Chake, Kama Kesho Utarudi Kwetu, Acha Upepo Ukupe Jibu,
    Wimbo Mmoja Kabla ya Safari, Watoto wa Mtaa wa Tatu, Kuna Kiti Kimoja Wazi, Tulikutana Msimu wa Maembe,
    Siri ya Mlango wa Shaba, Mvua Haijui Jina Langu, Likizo ya Mzee Kombo, Nimesahau Njia ya Kwenu,
    Mwanamke wa Ng'ambo ya Ziwa, Jua Likizama Nyuma ya Mlima, Hazina ya Kisiwa Kidogo, Saa Tano na Dakika Tano,
    "Kwa Nini Iwe Jumanne?", Tucheze Hadi Jogoo Awike, Moyo Wangu Uko Safarini, Mpelelezi wa Kijiji Chetu,
    Maneno Yaliyobaki Kituoni, Shujaa wa Bonde Kimya, Picha za Mwaka Jana, Ndege Wamerudi Tena, Paa la Bati,
    Rafiki wa Msimu, Kesho Yetu, Asali na Ndimu, Sitachoka Kukutafuta, Jahazi la Mizigo, Mchana wa Manane,
    Pole kwa Safari, Nyota Isiyo na Jina, Shamba la Mawingu]
  genre: ["film:vichekesho", "film:mapenzi", "film:mapigano", "film:kutisha", "film:drama", "film:katuni",
    "film:kusisimua", "film:sayansi ya kubuni", "film:historia", "film:vita", "film:upelelezi", "film:uhalifu",
    "film:familia", "film:matukio ya kweli", "film:njozi", "music:bongo flava", "music:taarab", "music:singeli",
    "music:injili", "music:dansi", "music:rumba", "music:benga", "music:genge", "music:reggae", "music:hip hop",
    "music:pop", "music:jazz", "music:mchiriku", "music:kaswida", "music:ngoma za asili"]
  # Names that users give to alarms, reminders and notes.
  label: [kunywa dawa, kufanya mazoezi, kuchukua watoto, kulipa bili, kumwagilia maua, kupika chakula, kwenda sokoni,
    kusoma kitabu, kulisha kuku, kufua nguo, kutuma ripoti, kumwona daktari, kupanda basi, kulala, kukimbia,
    kuchaji simu, mkutano wa timu, sala ya asubuhi, chakula cha mchana, darasa la jioni, mechi ya mpira,
    mapumziko ya chai]
  # Phrases for slots of these kinds, which the seeds may not show.
  label_phrase: ["kwa jina la {{ value }}", "kwa ajili ya {{ value }}"]
  genre_phrase: "ya aina ya {{ value }}"
