// Inlined in every head, so that the first paint already has the chosen theme.
import { savedLook, show } from '../startup/look.js';

show(savedLook());
