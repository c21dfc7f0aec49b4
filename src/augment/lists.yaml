# Values that CLDR does not have. They are names and loanwords that people use in many languages, so they suit a
# language with no word lists of its own. The lists are model-written.

given_names: [
  Adriana, Ahmed, Aida, Akira, Alan, Alberto, Alina, Amara, Amir, Ana, Anita, Anton, Arjun, Arturo, Asma, Aziz, Barbara,
  Beatriz, Bilal, Boris, Bruno, Camila, Carlos, Carolina, Clara, Dalia, Damian, Daniel, Dario, David, Deepa, Denis,
  Diana, Dina, Dora, Edgar, Eduardo, Efrem, Elena, Elias, Elsa, Emil, Emma, Erik, Ester, Eva, Fabio, Farid, Farida,
  Felipe, Fiona, Flora, Gabriel, Gloria, Goran, Greta, Habib, Hamza, Hanif, Hiro, Ibrahim, Idris, Igor, Ilona, Imran,
  Ines, Irina, Isabel, Ismail, Ivan, Jamal, Jasmin, Joel, Jonas, Josef, Julia, Kamal, Karim, Karina, Katia, Kenji, Kiran,
  Kofi, Lara, Latifa, Laura, Leila, Leo, Lidia, Lina, Linda, Lola, Lukas, Luisa, Malik, Manuel, Marco, Maria, Marta,
  Martin, Matias, Maya, Mei, Melisa, Mila, Miriam, Monika, Mustafa, Nabil, Nadia, Naomi, Natalia, Natan, Nelson, Nikola,
  Nina, Noel, Nora, Nuria, Olga, Olivia, Omar, Oskar, Pablo, Paula, Pedro, Petra, Priya, Rafael, Rahul, Ramon, Rania,
  Rashid, Ravi, Rebeka, Renata, Rita, Roberto, Rosa, Ruben, Sabina, Said, Salma, Samir, Samuel, Sandra, Sara, Selina,
  Silvia, Simon, Sofia, Sonia, Stefan, Sunil, Susana, Tamara, Tania, Tarik, Teresa, Timur, Tomas, Ulrik, Usman, Valentina,
  Vera, Veronika, Viktor, Walid, Wanda, Yara, Yasin, Yolanda, Yuki, Yuri, Yusuf, Zahra, Zara, Zoran]

family_names: [
  Abbas, Adams, Almeida, Andersen, Aydin, Baker, Banda, Becker, Bianchi, Brown, Campbell, Castro, Chen, Clarke, Cohen,
  Costa, Cruz, Das, Davis, Diallo, Dubois, Duran, Evans, Farah, Fernandez, Fischer, Fontaine, Garcia, Gupta, Haddad,
  Hansen, Horvat, Ito, Ivanov, Jensen, Johnson, Kamara, Kaplan, Khan, Kim, Kovac, Kumar, Lambert, Larsen, Lee, Lima,
  Lopez, Mansour, Marino, Mendes, Mensah, Miller, Molina, Moreau, Morgan, Murphy, Nakamura, Nasser, Nguyen, Novak,
  Okoro, Olsen, Ortega, Osman, Park, Patel, Pereira, Petrov, Popescu, Rahman, Ramos, Reyes, Romano, Rossi, Saleh,
  Santos, Sato, Schmidt, Sharma, Silva, Singh, Smith, Tanaka, Taylor, Torres, Traore, Vargas, Wagner, Walker, Wang,
  Weber, Wilson, Yamada, Young, Zhang]

# The name of a business is one of these words, or two of them.
brand_words: [
  Acacia, Alba, Alpha, Amber, Apex, Aqua, Arcadia, Astra, Atlas, Aurora, Avanti, Azure, Bamboo, Baobab, Bella, Bravo,
  Capital, Cedar, Central, Citrus, Comet, Coral, Corona, Cosmo, Crown, Crystal, Delta, Diamond, Domino, Eagle, Eden,
  Elite, Emerald, Equator, Falcon, Fiesta, Flamingo, Fortuna, Galaxy, Garden, Gemini, Grand, Harbor, Harmony, Horizon,
  Imperial, Indigo, Ivory, Jade, Jupiter, Karma, Kudu, Laguna, Liberty, Lotus, Luna, Magnolia, Marina, Meridian, Metro,
  Mimosa, Mirage, Nova, Oasis, Olympia, Omega, Onyx, Opal, Orbit, Orion, Pacific, Palace, Panorama, Paradise, Pearl,
  Phoenix, Pioneer, Plaza, Polar, Premier, Prima, Quartz, Regal, Rio, Riviera, Ruby, Safari, Saffron, Sapphire, Savanna,
  Sierra, Silver, Solar, Star, Summit, Sunrise, Terra, Topaz, Tropicana, Ultra, Union, Vega, Venus, Verona, Vista,
  Willow, Zebra, Zephyr]

foods: [
  avocado, baba ganoush, bagel, baguette, baklava, banana, basmati, bibimbap, biryani, biscotti, borscht, brioche,
  broccoli, brownie, bruschetta, bulgogi, bulgur, burrito, calamari, calzone, cannelloni, cappuccino, carbonara,
  ceviche, chapati, cheddar, cheeseburger, cheesecake, chorizo, chow mein, churros, ciabatta, coleslaw, couscous,
  crepe, croissant, cupcake, dal, dim sum, dolma, donut, dosa, edamame, empanada, enchilada, espresso, fajita, falafel,
  feta, fettuccine, focaccia, fondue, frittata, gazpacho, gelato, gnocchi, gouda, goulash, granola, gratin, guacamole,
  guava, gumbo, gyoza, halloumi, halva, hamburger, harira, hot dog, hummus, idli, jambalaya, kebab, kefir, ketchup,
  kimchi, kiwi, kofta, korma, laksa, lasagna, lassi, latte, linguine, macaroni, mango, margarine, marmalade, marzipan,
  mascarpone, mayonnaise, melon, milkshake, minestrone, miso, mochi, moussaka, mousse, mozzarella, muesli, muffin, naan,
  nachos, nasi goreng, noodles, nougat, omelette, oregano, pad thai, paella, pakora, pancake, paneer, panini, panna cotta,
  papaya, paprika, paratha, parmesan, pastrami, pavlova, penne, pepperoni, pesto, pho, pierogi, pilaf, pita, polenta,
  popcorn, pretzel, quesadilla, quiche, quinoa, ramen, ratatouille, ravioli, rendang, ricotta, risotto, roti, salami,
  salmon, salsa, samosa, sandwich, sashimi, satay, sauerkraut, schnitzel, semolina, shakshuka, smoothie, soba, sorbet,
  souffle, souvlaki, spaghetti, steak, strudel, tabbouleh, taco, tagine, tahini, tamale, tapioca, tempeh, tempura,
  teriyaki, tiramisu, toast, tortellini, tortilla, tuna, tzatziki, udon, vanilla, vermicelli, vindaloo, waffle, wasabi,
  wonton, yogurt, zucchini, apple strudel, banana split, beef stroganoff, caesar salad, chicken tikka, chili con carne,
  club sandwich, creme brulee, doner kebab, fish taco, french toast, fried rice, greek salad, ice cream, lamb biryani,
  mango lassi, miso ramen, palak paneer, peking duck, penne arrabbiata, roast beef, salmon teriyaki, shish kebab,
  spaghetti bolognese, spring rolls, tandoori chicken, tikka masala, tom yum, tuna sandwich, veggie burger]

products: [
  adapter, air fryer, antenna, aspirin, battery, bikini, blazer, blender, bluetooth speaker, boiler, cable, calculator,
  camera, cardigan, charger, computer, deodorant, detergent, diesel, drone, filter, flash drive, freezer, gel, generator,
  guitar, grill, hard disk, headset, helmet, hoodie, inverter, jacket, jeans, joystick, kayak, keyboard, kimono, lamp,
  laptop, leggings, lipstick, lotion, marker, mascara, microphone, microwave, mixer, modem, monitor, mop, motor, notebook,
  panel, paracetamol, parka, perfume, piano, poncho, poster, power bank, printer, projector, puzzle, pyjamas, radio,
  robot, router, sandals, scanner, scooter, shampoo, shorts, sim card, skateboard, smart watch, smartphone, sneakers,
  sofa, solar panel, spray, stereo, sweater, t-shirt, tablet, telescope, television, thermometer, thermos, toaster,
  toner, tripod, ukulele, ventilator, video game, vitamin, webcam, yoga mat]

utilities: [
  ADSL, airtime, broadband, cable TV, credit card, data, fibre, fitness club, gas, gym, hosting, hotel, insurance, internet,
  leasing, mobile data, parking, roaming, satellite TV, solar, streaming, taxi, telephone, TV, VPN, wifi]

music_genres: [
  acoustic, afrobeat, ambient, bachata, bhangra, bluegrass, blues, bolero, bossa nova, calypso, country, cumbia,
  dancehall, disco, drum and bass, electro, fado, flamenco, folk, funk, grunge, hard rock, heavy metal, hip hop, house,
  indie, jazz, k-pop, lo-fi, mambo, merengue, opera, pop, punk, rap, reggae, reggaeton, rock, rumba, salsa, samba, ska,
  soca, soul, swing, tango, techno, trance, trap, zouk]
