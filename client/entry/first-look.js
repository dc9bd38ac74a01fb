// Inlined in every head, so that the first paint already has the chosen theme and language.
import { followLanguage } from '../startup/follow-language.js';
import { savedLook, show } from '../startup/look.js';

show(savedLook());
followLanguage(document.currentScript?.dataset ?? {});
