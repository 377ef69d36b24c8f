// The script for plain pages defines the elements and exports nothing.
import './index.js';
