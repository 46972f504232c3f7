// Made from CLDR by scripts/alphabets. Do not edit.

export const languages =
  `af ak am ar as az az-Cyrl be bg bm bn bo br bs bs-Cyrl ca ce cs cy da de dz ee el en eo es et eu fa
ff ff-Adlm fi fo fr fy ga gd gl gu gv ha he hi hr hu hy ia id ig ii is it ja jv ka ki kk kl km kn ko
ks ks-Deva ku kw ky lb lg ln lo lt lu lv mg mi mk ml mn mr ms mt my nb nd ne nl nn no om or os pa
pa-Arab pl ps pt qu rm rn ro ru rw sa sc sd sd-Deva se sg si sk sl sn so sq sr sr-Latn su sv sw ta te
tg th ti tk to tr tt ug uk ur uz uz-Arab uz-Cyrl vi wo xh yi yo zh zh-Hant zu`.split(/\s/);
