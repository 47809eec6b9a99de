// Generated from web/ by `npm run build`: do not edit. See licenses.txt.
import{s as e}from"./chunk-SAM25KBP.js";function r(a){return{quiz:e("game-quiz"),cards:e("game-cards"),number:e("game-number"),daily:e("game-daily"),practice:e("game-practice"),round:e("game-round"),run:e("game-run"),find:e("game-find")}[a]}export{r as a};
