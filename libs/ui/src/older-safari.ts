// What tablets' pages use and Safari lacked before 15.4.
import 'core-js/es/array/at';
