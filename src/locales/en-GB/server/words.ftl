### What nicknames and secret words are made from. Each list is split at white space.

nickname = { $adjective } { $animal } { $number }
nickname_adjectives =
    Amber Bold Brave Bright Calm Cheerful Clever Cosmic Curious Daring Dazzling Eager Fearless
    Friendly Gentle Golden Happy Honest Jolly Keen Kind Lively Loyal Lucky Merry Mighty Nimble
    Noble Patient Plucky Polite Proud Quick Radiant Silver Sparkling Speedy Splendid Steady
    Sunny Swift Thoughtful Valiant Wise Witty Zippy
nickname_animals =
    Badger Bison Cheetah Condor Crane Dolphin Dragon Eagle Falcon Finch Fox Gazelle Gecko
    Giraffe Hawk Hedgehog Heron Jaguar Kestrel Kingfisher Koala Lemur Leopard Lion Llama Lynx
    Meerkat Narwhal Ocelot Orca Otter Owl Panther Pelican Penguin Phoenix Puffin Puma Rabbit
    Robin Seal Sparrow Squirrel Swan Tiger Toucan Turtle Wolf Wombat Zebra
easy_words =
    acorn ant apple arm baby bag ball band bank barn basket bat bath bed bell belt bench bike
    bird boat book boot bottle box brick bridge brush bucket bug bus bush button cake camel camp
    candle cap car card carpet carrot cat cave chair chalk cherry chest chin city clap class
    cliff clip clock cloud club coat coin cook corn cow crab crown cub cup dance desk dish dog
    doll door dragon dream dress drink drum duck dust egg elbow elf farm fence fern film fish
    flag flute fog food foot forest fork fox frog frost game garden gate gift glass glove glue
    goat gold grape grass green hammer hand hat hen hill home honey hook hop house hut ice igloo
    ink insect jacket jam jar jelly jet jug jump jungle kettle king kite kitten ladder lake lamp
    land leaf leg lemon letter lid lion list lock log lunch magic magnet mango map mask melon
    milk mint mitten moon moss moth mouse mud mug music nest net north nut olive orange otter
    owl paint pan panda paper park parrot pasta path peach peg pen pencil pepper piano picnic
    pillow pilot pin pink planet plant plate plum pocket pond pony pool pot puppy queen quilt
    rabbit radio raft rice ring river robin robot rock rocket roof room rope rug ruler salad
    salt sand scarf seed sheep shelf shell ship shirt shoe shop silver sing skip sky sled slide
    smile snack snail snake snow soap sock sofa song soup spider spoon spring stamp star step
    stick stone storm street string sugar summer swan swim swing table tank taxi tennis tent
    ticket tiger toast torch tower town toy track train tree truck tulip tunnel turtle van vest
    violin wagon wall water web wind window wing winter wizard wolf wool yard yellow zebra zip
    zoo
