#!/bin/sh
# Synthesises this theme's sounds, in the current folder.
sound() { ffmpeg -v error -y -f lavfi -i "aevalsrc='$3':s=48000:d=$2" -c:a libvorbis -q:a 3 -fflags +bitexact "$1.ogg"; }
# A struck bar: its pitch, when it is struck, and how fast it dies away.
bar() { echo "gte(t,$2)*exp(-$3*abs(t-$2))*(sin(2*PI*$1*(t-$2))+0.25*sin(8*PI*$1*(t-$2)))"; }

sound tile 0.4 "0.2*$(bar 620 0.2 60)"
sound clock 0.2 "0.22*$(bar 1100 0 45)"
sound gong 2.2 "0.09*min(1,exp(-4*(t-1.2)))*(0.4+exp(-40*mod(t,0.06)))*(sin(2*PI*1480*t)+0.6*sin(2*PI*2390*t)+0.3*sin(2*PI*3710*t))"
sound buzzer 1 "0.2*$(bar 1760 0 5)"
sound right 1 "0.14*($(bar 523 0 7)+$(bar 659 0.1 7)+$(bar 784 0.2 7)+$(bar 1047 0.3 7))"
sound wrong 0.9 "0.2*($(bar 233 0 8)+$(bar 175 0.22 8))"
sound bed 4 "0.06*($(bar 262 0 9)+$(bar 392 0.5 9)+$(bar 330 1 9)+$(bar 392 1.5 9)+$(bar 220 2 9)+$(bar 349 2.5 9)+$(bar 294 3 9)+$(bar 392 3.5 12))"
