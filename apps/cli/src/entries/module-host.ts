import { hostModule } from '@battleship/arena/module';

void hostModule(process.argv[2] as string);
