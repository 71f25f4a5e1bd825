### Adjectives must suit both genders. Easy words have no accent or ñ, and are innocent in every country.

nickname = { $animal } { $adjective } { $number }
nickname_adjectives =
    Admirable Ágil Alegre Amable Amigable Audaz Azul Brillante Capaz Celeste Constante Cordial
    Deslumbrante Diligente Eficaz Elegante Entusiasta Espectacular Estelar Excelente Feliz Fenomenal
    Fiel Formidable Fuerte Genial Gentil Hábil Imparable Incansable Increíble Inteligente
    Invencible Jovial Leal Libre Noble Optimista Paciente Perspicaz Prudente Radiante Reluciente
    Sagaz Sensacional Sonriente Tenaz Triunfante Valiente Veloz
nickname_animals =
    Águila Ajolote Albatros Alondra Antílope Ardilla Armadillo Armiño Bisonte Búho Canguro Caribú Castor
    Cebra Cigüeña Cisne Colibrí Cóndor Correcaminos Delfín Dragón Erizo Fénix Gacela Garza
    Gaviota Golondrina Gorrión Guepardo Halcón Ibis Impala Jaguar Jilguero Koala Lémur León
    Leopardo Lince Lobo Luciérnaga Mantarraya Mirlo Narval Nutria Ocelote Okapi Panda Pantera
    Pegaso Petirrojo Pingüino Puma Quetzal Ruiseñor Suricata Tigre Tucán
easy_words =
    abeja abrigo abril agosto agua aire aldea alegre amable amistad ancla ardilla arena arpa
    arroz astro atlas aula aurora avena ayudar azul bailar baile banda bandera barco barrio bici
    bisonte bosque bota botella brisa bufanda cactus caja calle calma caminar camino
    camisa campo canela canguro canoa cantar capa caracol carpeta carrera carta casa cascada
    castor cebra cedro cena cereal cereza cesta chaleco cielo cifra cine cinta circo ciruela
    cisne ciudad claro clase clavel clima cocina cofre colegio colina collar color cometa contar
    copa coral corbata coro corona cortina costa cuadro cubo cuento cumbre dado danza deporte
    dibujar dibujo disco domingo dorado duende duna eco enero equipo erizo escoba escudo escuela
    esfera espacio espejo espuma estadio estante faro farol febrero feliz feria ficha fiesta
    figura flan flor foto frase fruta fuego fuente gacela galleta ganar garza gaviota genio
    girasol glaciar gol gorra granizo granja grillo gris guante harina helado hilo hogar hoja
    hora hormiga idea iguana isla jaguar jarra jirafa juego jueves julio jungla junio kilo koala
    lago laguna lana lechuga leer letra leyenda libre libro lila lima lince lirio lista litro
    llave lluvia lobo luna lunes lupa luz maceta magia mago manta mantel manzana mapa mar marea
    martes marzo mayo medalla menta mercado mes mesa meta metal metro miel minuto mochila motor
    mundo muro museo nadar naranja nave nido niebla nieve nogal norte nota nube nuevo nuez
    nutria oasis octubre oeste oliva olivo orilla oro orquesta oruga oso oveja paisaje palabra palacio
    palmera panda pantera papel pared parque pasillo pastel patio paz pensar pera pez piano
    pincel pintar pintura pirata planeta planta plata plato playa plaza poema poni postal
    postre pradera prado premio pueblo puente puerta puerto pulsera puma punto radio rama rana
    raqueta rayo recreo regalo reloj remo resta revista rey rima risa ritmo roble robot roca
    rojo rombo rosa rueda ruta sal sala saltar salud sauce seda sello selva semana semilla siglo
    silla sol sombra sonido sonrisa suelo suerte suma sumar sur tambor tango tarde tarea taxi
    taza teatro techo tecla tejado tela tenedor tenis terraza tesoro texto tienda tierra tigre
    tinta toalla tomate torre tortuga tractor tren trigo trineo trofeo trueno uva valle vals vaso
    velero veloz ventana verano verde verso viajar viaje vida viento viernes violeta vocal volar
    voz yogur zapato
